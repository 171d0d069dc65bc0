import { refuse, type Ack, type Command, type CommandOf } from '@letreiro/core';
import { mayCommand } from '@letreiro/core/room';
import { commandSchema } from '@letreiro/core/schemas';
import { costOfList } from '../../limits/server-limits';
import { badRequest } from '../../transport/bad-request';
import type { Admission } from './handshake';

/** The game itself bounds these, so those that take effect are free: a script may play flat out. */
const PLAY = new Set<Command['type']>(['guess', 'give-up', 'next-word', 'ready', 'start', 'next']);

/** A reaction that the room has no time to show is accepted and dropped: it is of the moment. */
function holdBackReaction({ loaded, actor, allowance, limits }: Admission, command: Command) {
  if (!mayCommand(loaded.room, command, actor, loaded.rollCall)) return refuse('forbidden');
  if (!allowance.reactions.take()) return refuse('rate-limited');
  return limits.shownReactions.take() ? null : { ok: true as const };
}

/** What the crowd says never enters the room's queue or its log. */
function hearCrowd(sender: Admission, command: CommandOf<'cheer' | 'pick'>): Ack {
  const { loaded, actor, allowance, voter } = sender;
  if (!mayCommand(loaded.room, command, actor, loaded.rollCall)) return refuse('forbidden');
  if (!allowance.reactions.take()) return refuse('rate-limited');
  const { stands } = loaded;
  return command.type === 'pick' ? stands.pick(voter, command) : stands.cheer(command.reaction);
}

/** Checks a command against its sender's limits and its schema, and hands it to the room. */
export function takeCommand(sender: Admission, payload: unknown, done: (ack: Ack) => void): void {
  const { loaded, actor, allowance } = sender;
  if (!allowance.commands.take()) return done(refuse('rate-limited'));
  const parsed = commandSchema.safeParse(payload);
  if (!parsed.success) return done(refuse(badRequest(parsed.error)));

  const command = parsed.data;
  if (command.type === 'cheer' || command.type === 'pick') return done(hearCrowd(sender, command));
  if (command.type === 'configure' && actor.host) {
    const extra = costOfList(command.settings.words) - 1;
    if (!allowance.commands.take(extra)) return done(refuse('rate-limited'));
  }
  const heldBack = command.type === 'react' && holdBackReaction(sender, command);
  if (heldBack) return done(heldBack);

  const { version } = loaded.room;
  const onAck = (ack: Ack) => {
    if (ack.ok && PLAY.has(command.type) && loaded.room.version > version) {
      allowance.commands.giveBack();
    }
    done(ack);
  };
  loaded.command(actor, command, onAck, sender.account);
}
