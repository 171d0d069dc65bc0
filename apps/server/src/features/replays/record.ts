import { setImmediate as breathe } from 'node:timers/promises';
import { MODES, type Replay } from '@letreiro/core';
import {
  publicView,
  publish,
  required,
  scoreOf,
  type Match,
  type Room,
  type RoomEvent,
} from '@letreiro/core/room';
import { History, type OnEvent } from '../../journal/history';
import { ROOM_FOLDING } from '../../rooms/folding';
import type { StoredEntry } from '../../store/log';
import { recast } from './cast';

/** A larger match is replayed with its leaders alone, which bounds the size of the reply. */
export const REPLAY_PLAYERS = 100;
/** A long log is read in slices, so that guesses in other rooms do not wait for it. */
const SLICE = 500;

function leaders(room: Room, match: Match): Set<string> {
  const { compare } = MODES[match.setup.settings.mode];
  const seats = [...room.seats.keys()].map((id) => ({
    id,
    score: scoreOf(match, id),
    outAfter: match.cards.get(id)?.outAfter,
    absent: Number(!match.cards.has(id)),
  }));
  seats.sort((a, b) => a.absent - b.absent || compare(a, b));
  return new Set(seats.slice(0, REPLAY_PLAYERS).map(({ id }) => id));
}

/** What a spectator was sent during a finished match, rebuilt from its room's log. */
export async function record(entries: StoredEntry[], room: Room, match: Match): Promise<Replay> {
  const cast = leaders(room, match);
  const { view, changes } = recast((id) => (cast.has(id) ? {} : null));
  const steps: Replay['steps'] = [];
  const tape: { start?: Replay['start']; isOver?: true } = {};

  const onEvent: OnEvent<Room, RoomEvent> = (then, event, at) => {
    if (then.match?.number !== match.number || tape.isOver) return;
    if (!tape.start) {
      tape.start = view(publicView(then));
      return;
    }
    const shown = changes(publish(then, event).changes);
    const step = steps.at(-1);
    if (step?.at === at) step.changes.push(...shown);
    else if (shown.length > 0) steps.push({ at, changes: shown });
    if (event.type === 'match-ended') tape.isOver = true;
  };

  const history = new History(ROOM_FOLDING);
  for (let from = 0; from < entries.length && !tape.isOver; from += SLICE) {
    history.read(entries.slice(from, from + SLICE), onEvent);
    await breathe();
  }
  const omitted = [...match.cards.keys()].filter((id) => !cast.has(id)).length;
  return { start: required(tape.start, 'such match'), steps, omitted };
}
