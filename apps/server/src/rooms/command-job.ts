import { hash } from 'node:crypto';
import type { Ack, Command } from '@letreiro/core';
import { decide, isIndependent, type Actor, type Order } from '@letreiro/core/room';
import type { Job } from './room-queue';
import { hashToken, type Secrets } from './secrets';

/** A command in a room, with who sent it. */
export interface Sent {
  code: string;
  actor: Actor;
  command: Command;
}

/** Commands have been through their schema, so equal ones have their fields in the same order. */
const fingerprint = (command: Command): string =>
  hash('sha256', JSON.stringify(command), 'base64url').slice(0, 11);

/** The job that carries out a command exactly once, however often it is sent. */
export function commandJob(
  { code, actor, command }: Sent,
  secrets: Secrets,
  done: (ack: Ack) => void,
): Job {
  const sender = actor.seat ?? (actor.host ? 'HOST' : '');
  const key = [sender, command.id].join(' ');
  const job = (order: Order, onAck = done): Job => ({
    decide: (room, context) => decide(room, order, actor, context),
    identity: { key, fingerprint: fingerprint(command) },
    lane: (room) => (isIndependent(room, order) ? sender : null),
    done: onAck,
  });
  if (command.type !== 'move-seat') return job(command);

  // Derived, so that a retry returns the same token although only its hash is stored.
  const token = secrets.derivedToken('move', code, key);
  const order = { ...command, tokenHash: hashToken(token) };
  return job(order, (ack) => done(ack.ok && actor.host ? { ...ack, token } : ack));
}
