import { isPacedByGroup } from '../kinds';
import { hasOwnPace, MODES } from '../modes';
import { pointsFor, resultOf, type Result } from '../points';
import { standings, teamMeans } from '../ranking';
import { RESULTS_SECONDS } from '../settings';
import { elapsedMs, seatDeadline } from './clock';
import type { Context } from './context';
import type { RoomEvent } from './events';
import { drawPuzzles } from './puzzles';
import { lastRoundOf, playOf, rankedSeats, scoreOf, type Match, type Room } from './state';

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
  return [
    { type: 'match-started', firstRound, puzzles, replayId: context.newReplayId() },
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
  return resultOf(rows, isOut ? 0 : points, Math.max(0, ms - playOf(match, seat).dealtMs));
}

/** Closes unsolved plays with the points that their rows have earned. */
export function closePlays(match: Match, seats: readonly string[], now: number): RoomEvent[] {
  const results = seats.map((seat): [string, Result] => {
    const rows = playOf(match, seat).rows.map(({ marks }) => marks);
    const ms = elapsedMs(match, Math.min(now, seatDeadline(match, seat) ?? now));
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

/** Every seat with an open play, removed ones too. */
export const openSeats = (match: Match): string[] =>
  [...match.cards].flatMap(([seat, { play }]) => (play && !play.result ? seat : []));

function teamPoints(room: Room, match: Match): number[] {
  const members = rankedSeats(room, match).flatMap(({ profile }) => {
    const plays = match.cards.get(profile.id)?.plays.filter(({ revealed }) => !revealed) ?? [];
    const points = plays.reduce((sum, { result }) => sum + (result?.points ?? 0), 0);
    return plays.length > 0 ? { ...profile, points } : [];
  });
  return teamMeans(match.setup.settings.teams, members);
}

/** Ends a round whose plays are all closed. */
export function endRound(room: Room, match: Match, now: number): RoomEvent[] {
  const { kind, mode: modeName } = match.setup.settings;
  const mode = MODES[modeName];
  const { number, endCalled } = match.round;
  const isIn = (id: string) => match.cards.get(id)?.outAfter === undefined;
  const finishers = rankedSeats(room, match).flatMap(({ profile: { id } }) => {
    const result = match.cards.get(id)?.play?.result;
    return result && isIn(id) ? { id, result } : [];
  });
  const putOut = endCalled === 'match' ? [] : mode.putOut(finishers);
  const missedIt = (id: string) => isIn(id) && !match.cards.get(id)?.play;
  // A round that no contender played would otherwise put everybody out.
  const mayMiss = !mode.needsEveryRound || finishers.length === 0;
  const absent = mayMiss ? [] : [...room.seats.keys()].filter(missedIt);
  const last =
    endCalled === 'match' ||
    mode.isOver({
      roundsLeft: lastRoundOf(match) - number,
      stillIn: finishers.length - putOut.length,
      putOut: putOut.length,
    });
  const nextAt = isPacedByGroup(kind) && !last ? now + RESULTS_SECONDS * 1000 : null;
  return [
    ...putOutAfter(number - 1, absent),
    ...putOutAfter(number, putOut),
    { type: 'round-ended', teamPoints: teamPoints(room, match), nextAt, last },
  ];
}

export const putOutAfter = (round: number, seats: string[]): RoomEvent[] =>
  seats.length > 0 ? [{ type: 'put-out', seats, round }] : [];

/** A match's final order. */
const matchStandings = (room: Room, match: Match) =>
  standings(
    rankedSeats(room, match).map(({ profile }) => ({
      ...profile,
      score: scoreOf(match, profile.id),
      outAfter: match.cards.get(profile.id)?.outAfter,
    })),
    match.setup.settings.mode,
  );

/** Ends a match whose rounds are all closed. */
export function endMatch(room: Room, match: Match): RoomEvent[] {
  const winners = matchStandings(room, match)
    .filter(({ rank, player }) => rank === 1 && player.score.points > 0)
    .map(({ player }) => player.id);
  return [{ type: 'match-ended', winners }];
}
