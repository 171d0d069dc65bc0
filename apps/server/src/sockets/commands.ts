import { refuse, type Ack, type Command, type RefusalCode } from '@letreiro/core';
import { mayCommand } from '@letreiro/core/room';
import { commandSchema } from '@letreiro/core/schemas';
import { badRequest } from '../bad-request';
import { costOfList } from '../limits/server-limits';
import type { Admission } from './handshake';

/** Hears how each command ended, and how long it took. */
export type OnCommand = (result: 'ok' | RefusalCode, ms: number) => void;

/** The game itself bounds these, so those that take effect are free: a script may play flat out. */
const PLAY = new Set<Command['type']>(['guess', 'give-up', 'ready', 'start', 'next']);

/** A reaction that the room has no time to show is accepted and dropped: it is of the moment. */
function holdBackReaction({ live, actor, allowance, limits }: Admission, command: Command) {
  if (!mayCommand(live.room, command, actor, live.rollCall)) return refuse('forbidden');
  if (!allowance.reactions.take()) return refuse('rate-limited');
  return limits.shownReactions.take() ? null : { ok: true as const };
}

/** Checks a command against its sender's limits and its schema, and hands it to the room. */
export function takeCommand(sender: Admission, payload: unknown, done: (ack: Ack) => void): void {
  const { live, actor, allowance } = sender;
  if (!allowance.commands.take()) return done(refuse('rate-limited'));
  const parsed = commandSchema.safeParse(payload);
  if (!parsed.success) return done(refuse(badRequest(parsed.error)));

  const command = parsed.data;
  if (command.type === 'configure' && actor.host) {
    const extra = costOfList(command.settings.words) - 1;
    if (!allowance.commands.take(extra)) return done(refuse('rate-limited'));
  }
  const heldBack = command.type === 'react' && holdBackReaction(sender, command);
  if (heldBack) return done(heldBack);

  const { version } = live.room;
  live.command(actor, command, (ack) => {
    if (ack.ok && PLAY.has(command.type) && live.room.version > version) {
      allowance.commands.giveBack();
    }
    done(ack);
  });
}
