import type { MemberResult, Season, SeasonMatch, SeasonMember } from '../protocol/clubs';
import type { SeatResult } from './events';
import { gradeOf } from '../grades';
import type { Club, MatchResult } from './state';

/** Where one member's result in a column comes from: the match itself, or homework that made it up. */
export interface Cell {
  from: MatchResult;
  playerId: string;
  seat: SeatResult;
}

/** A match, with its results by member. */
export interface Column {
  match: MatchResult;
  cells: Map<string, Cell>;
}

/** Whether a time falls in a season. They count from 1. */
export const isInSeason =
  ({ seasonStarts }: Club, season: number) =>
  (time: number): boolean =>
    (season === 1 || time >= (seasonStarts[season - 1] ?? Infinity)) &&
    time < (seasonStarts[season] ?? Infinity);

/** Someone on two seats, after a merge or a second go, has the result of the one that played more. */
function fill(cells: Map<string, Cell>, from: MatchResult): void {
  for (const [playerId, seat] of from.seats) {
    for (const member of seat.members) {
      const held = cells.get(member);
      if (!held || (held.from === from && held.seat.words.length < seat.words.length))
        cells.set(member, { from, playerId, seat });
    }
  }
}

/** A season's matches, oldest first. A match belongs to the season in which it started. */
export function columnsOf(club: Club, season: number): Column[] {
  const isIn = isInSeason(club, season);
  const matches = [...club.results.values()].sort((a, b) => a.startedAt - b.startedAt);
  const columns = new Map<string, Column>();
  for (const match of matches) {
    if (!match.makeUpFor && match.seats.size > 0 && isIn(match.startedAt))
      columns.set(match.id, { match, cells: new Map() });
    const column = columns.get(match.makeUpFor ?? match.id);
    if (column) fill(column.cells, match);
  }
  return [...columns.values()];
}

/** The cells that count, by member: none of a match that is left out, and none that is struck. */
export function countedIn({ match, cells }: Column): ReadonlyMap<string, Cell> {
  if (match.leftOut) return new Map();
  if (match.struck.size === 0) return cells;
  return new Map([...cells].filter(([member]) => !match.struck.has(member)));
}

const solvedIn = ({ words }: SeatResult): number =>
  words.reduce((solved, result) => solved + Number(result[1] > 0), 0);

function resultOf(match: MatchResult, member: string, cell: Cell): MemberResult {
  const { from, playerId, seat } = cell;
  const madeUp = from !== match;
  return {
    playerId,
    words: seat.words.length,
    solved: solvedIn(seat),
    points: seat.points,
    rank: madeUp ? null : seat.rank,
    won: seat.won && !madeUp,
    struck: match.struck.has(member) || undefined,
    madeUp: madeUp || undefined,
  };
}

function resultsOf({ match, cells }: Column): SeasonMatch['results'] {
  const results: SeasonMatch['results'] = {};
  cells.forEach((cell, member) => (results[member] = resultOf(match, member, cell)));
  return results;
}

export const seasonMatch = ({ match, cells }: Column): SeasonMatch => ({
  id: match.id,
  code: match.code,
  match: match.match,
  label: match.label,
  language: match.language,
  startedAt: new Date(match.startedAt).toISOString(),
  finished: match.finished,
  ownPace: match.ownPace,
  leftOut: match.leftOut,
  results: resultsOf({ match, cells }),
});

/** Every member's totals, in the order of the list. An absence adds nothing, not even words. */
export function totalsOf({ members }: Club, columns: Column[]): SeasonMember[] {
  const totals = new Map(
    [...members.values()].map(({ id, name }) => [
      id,
      { id, name, played: 0, words: 0, solved: 0, points: 0, wins: 0 },
    ]),
  );
  for (const column of columns) {
    for (const [member, { from, seat }] of countedIn(column)) {
      const total = totals.get(member);
      if (!total) continue;
      total.played++;
      total.words += seat.words.length;
      total.solved += solvedIn(seat);
      total.points += seat.points;
      total.wins += Number(seat.won && from === column.match);
    }
  }
  return [...totals.values()].map((total) => ({
    ...total,
    grade: gradeOf(total.solved, total.words),
  }));
}

export const seasonOf = (club: Club, columns: Column[]): Season => ({
  matches: columns.map(seasonMatch),
  members: totalsOf(club, columns),
});
