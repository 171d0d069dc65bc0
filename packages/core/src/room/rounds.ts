import { hasOwnPace } from '../modes';
import { pointsFor, resultOf, type Result } from '../points';
import { elapsedMs, seatDeadline } from './clock';
import type { Context } from './context';
import { withCluePlaces } from './deltas';
import type { EventOf, RoomEvent } from './events';
import { dealGroups } from './groups';
import { closingOf, spentMs } from './own-pace';
import { drawPuzzles } from './puzzles';
import { lastRoundOf, playOf, type Match, type Room } from './state';

/** The events that begin a round's countdown. */
export const startRound = (room: Room, round: number, now: number): RoomEvent[] => {
  const countdownMs = room.settings.countdownSeconds * 1000;
  const started: RoomEvent = { type: 'round-started', round, startsAt: now + countdownMs };
  return countdownMs > 0 ? [started] : [started, { type: 'round-opened' }];
};

/** The events that begin a match or a rematch. */
export function startMatch(room: Room, context: Context): RoomEvent[] {
  const firstRound = room.highestRound + 1;
  const puzzles = drawPuzzles(room, context);
  const stored = withCluePlaces(puzzles, room.list);
  return [
    { type: 'match-started', firstRound, puzzles: stored, replayId: context.newReplayId() },
    ...dealGroups(room, { puzzles }),
    ...startRound(room, firstRound, context.now),
  ];
}

/** A play's result. A seat that is out plays on for no points. */
export function resultFor(
  match: Match,
  seat: string,
  { rows, points, ms }: { rows: string[][]; points: number; ms: number },
): Result {
  const isOut = match.cards.get(seat)?.outAfter !== undefined;
  return resultOf(rows, isOut ? 0 : points, spentMs(match, playOf(match, seat), ms));
}

/** Closes unsolved plays with the points that their rows have earned. */
export function closePlays(
  match: Match,
  seats: readonly string[],
  now: number,
): EventOf<'plays-closed'>[] {
  const results = seats.map((seat): [string, Result] => {
    const rows = playOf(match, seat).rows.map(({ marks }) => marks);
    const ms = elapsedMs(match, Math.min(now, closingOf(match), seatDeadline(match, seat) ?? now));
    return [seat, resultFor(match, seat, { rows, points: pointsFor(rows, 0, 0), ms })];
  });
  return seats.length > 0 ? [{ type: 'plays-closed', results: Object.fromEntries(results) }] : [];
}

/** Moves a seat that has finished a word on to its next, in a mode that has one. */
export function dealNext(match: Match, seat: string, now: number): RoomEvent[] {
  const round = playOf(match, seat).round + 1;
  if (!hasOwnPace(match.setup.settings.mode) || round > lastRoundOf(match)) return [];
  return [{ type: 'dealt', seat, round, ms: elapsedMs(match, now) }];
}
