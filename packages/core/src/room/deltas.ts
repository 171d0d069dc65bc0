// A log stores what changes, and does not repeat what it already holds.
import type { ListedWord } from '../settings';
import type { EventOf, Puzzle, RoomEvent, Setup, StoredPuzzle } from './events';
import { required, seatOf, type Room } from './state';

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function changedFields<Fields extends object>(before: Fields, after: Fields): Partial<Fields> {
  const changed: Partial<Fields> = {};
  for (const key in after) if (!isSame(before[key], after[key])) changed[key] = after[key];
  return changed;
}

function sharedStart(a: ListedWord[], b: ListedWord[]): number {
  const differs = a.findIndex((word, place) => !isSame(word, b[place]));
  return differs < 0 ? a.length : differs;
}

/** The event that leads from one setup to another. */
export function configured(before: Setup, after: Setup): EventOf<'configured'> {
  const first = sharedStart(before.list, after.list);
  const last = sharedStart(before.list.slice(first).reverse(), after.list.slice(first).reverse());
  return {
    type: 'configured',
    settings: changedFields(before.settings, after.settings),
    list: after.list.slice(first, after.list.length - last),
    kept: [first, last],
  };
}

/** The setup that an event leads to. */
export function setupAfter(before: Setup, event: EventOf<'configured'>): Setup {
  const [first, last] = event.kept ?? [0, 0];
  const { list } = before;
  const isKept = first + last === list.length && event.list.length === 0;
  return {
    settings: { ...before.settings, ...event.settings },
    list: isKept
      ? list
      : [...list.slice(0, first), ...event.list, ...list.slice(list.length - last)],
  };
}

/** Puzzles that point to their clues, which are most of their size. */
export function withCluePlaces(puzzles: Puzzle[][], list: ListedWord[]): StoredPuzzle[][] {
  const places = new Map(list.map(({ clue }, place) => [clue, place]));
  return puzzles.map((groups) =>
    groups.map((puzzle) => ({
      ...puzzle,
      clues: puzzle.clues.map((clue) => places.get(clue) ?? clue),
    })),
  );
}

export function withClues(puzzles: StoredPuzzle[][], list: ListedWord[]): Puzzle[][] {
  const textOf = (clue: string | number) =>
    typeof clue === 'string' ? clue : required(list[clue]?.clue, 'such clue');
  return puzzles.map((groups) =>
    groups.map((puzzle) => ({ ...puzzle, clues: puzzle.clues.map(textOf) })),
  );
}

/** Whether an event says only what is so already. */
export function changesNothing(room: Room, event: RoomEvent): boolean {
  switch (event.type) {
    case 'configured': {
      const { settings, list } = setupAfter(room, event);
      // After a match, it also brings the room back to its lobby.
      return room.match === null && list === room.list && isSame(settings, room.settings);
    }
    case 'locked':
      return event.locked === room.locked;
    case 'reactions-allowed':
      return event.allowed === room.reactions;
    case 'crowd-allowed':
      return event.allowed === room.crowd;
    case 'word-accepted':
      return room.acceptedKeys.has(event.key);
    case 'closing-moved':
      return event.closesAt === room.settings.closesAt;
    case 'teams-dealt':
      return [...room.seats].every(([id, { profile }]) => profile.team === event.teams[id]);
    case 'seat-changed': {
      const { profile, held = null } = seatOf(room, event.seat);
      const keepsHeld = event.held === undefined || isSame(event.held, held);
      return keepsHeld && isSame({ ...profile, ...event.change }, profile);
    }
    default:
      return false;
  }
}
