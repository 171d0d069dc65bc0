import { MODES, type Replay } from '@letreiro/core';
import {
  isWhole,
  publicView,
  publish,
  required,
  scoreOf,
  type Match,
  type Room,
} from '@letreiro/core/room';
import { roomFrom, type LogCopy } from '../../rooms/room-copy';
import { billingOf, creditsOf, recast } from './cast';

/** A larger match is replayed with its leaders alone, which bounds the size of the reply. */
export const REPLAY_PLAYERS = 100;

function leaders(room: Room, match: Match): string[] {
  const { compare } = MODES[match.setup.settings.mode];
  const seats = [...room.seats.keys()].map((id) => ({
    id,
    score: scoreOf(match, id),
    outAfter: match.cards.get(id)?.outAfter,
    absent: Number(!match.cards.has(id)),
  }));
  seats.sort((a, b) => a.absent - b.absent || compare(a, b));
  return seats.slice(0, REPLAY_PLAYERS).map(({ id }) => id);
}

/** What a spectator was sent during a finished match, and the room as it is now. */
function record(copy: LogCopy, number: number) {
  const steps: Replay['steps'] = [];
  const tape: { start?: Replay['start']; isOver?: true } = {};
  const room = roomFrom(copy, (then, event, at) => {
    if (then.match?.number !== number || tape.isOver) return;
    if (!tape.start) {
      tape.start = publicView(then);
      return;
    }
    const { changes } = publish(then, event);
    const step = steps.at(-1);
    if (step?.at === at) step.changes.push(...changes);
    else if (changes.length > 0) steps.push({ at, changes });
    if (event.type === 'match-ended') tape.isOver = true;
  });
  return { room, start: required(tape.start, 'such match'), steps };
}

/** The press's side of a replay: its JSON, who is in it, and under which names. */
export function printReplay({ copy, number }: { copy: LogCopy; number: number }) {
  const { room, start, steps } = record(copy, number);
  const match = required(room.matches.filter(isWhole)[number - 1], 'such match');
  const cast = leaders(room, match);
  const billings = new Map(cast.map((id) => [id, billingOf(room, id)]));
  const { view, changes } = recast((id) => billings.get(id) ?? null);
  const replay: Replay = {
    start: view(start),
    steps: steps
      .map((step) => ({ at: step.at, changes: changes(step.changes) }))
      .filter((step) => step.changes.length > 0),
    omitted: [...match.cards.keys()].filter((id) => !billings.has(id)).length,
  };
  const json: Uint8Array = new TextEncoder().encode(JSON.stringify(replay));
  return { json, cast, credits: creditsOf(room, cast) };
}
