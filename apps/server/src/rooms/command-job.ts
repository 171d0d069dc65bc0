import type { Ack, Command, Reply } from '@letreiro/core';
import {
  decide,
  isIndependent,
  type Actor,
  type PreparedCommand,
  type Room,
  type RoomEvent,
} from '@letreiro/core/room';
import { identify, type AwaitedJob } from '../journal/job';
import type { Account } from '../limits/account';
import { hashToken, type Secrets } from '../platform/secrets';
import type { ContextAt } from './context';
import { withinMeans } from './means';

/** A command in a room, with who sent it. */
export interface Sent {
  code: string;
  actor: Actor;
  command: Command;
  /** A bot has none. */
  account?: Account;
}

type Job = AwaitedJob<Room, RoomEvent, Reply>;

/** The job that carries out a command exactly once, however often it is sent. */
export function commandJob(
  { code, actor, command, account }: Sent,
  contextAt: ContextAt,
  secrets: Secrets,
  done: (ack: Ack) => void,
): Job {
  const sender = actor.seat ?? (actor.host ? 'HOST' : '');
  const identity = identify(sender, command);
  const job = (prepared: PreparedCommand, onAck = done): Job => ({
    decide: (room, now) => withinMeans(decide(room, prepared, actor, contextAt(now)), account),
    payer: account,
    identity,
    batchKey: (room) => (isIndependent(room, prepared) ? sender : null),
    done: onAck,
  });
  if (command.type !== 'move-seat') return job(command);

  // Derived, so that a retry returns the same token although only its hash is stored.
  const token = secrets.derivedToken('move', code, identity.key);
  const prepared = { ...command, tokenHash: hashToken(token) };
  return job(prepared, (ack) => done(ack.ok && actor.host ? { ...ack, token } : ack));
}
