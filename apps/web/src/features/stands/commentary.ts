import {
  hasOwnPace,
  isSolved,
  marksByBoard,
  positionsFound,
  triesFor,
  type PlayerView,
  type RoomView,
} from '@letreiro/core';
import { leaderOf } from './closeness';

export type RemarkKind =
  | 'first-try'
  | 'first-to-solve'
  | 'solved-on-last-try'
  | 'solved'
  | 'words-solved'
  | 'boards-solved'
  | 'one-missing-last-try'
  | 'one-missing'
  | 'all-letters'
  | 'all-placed'
  | 'strong-start'
  | 'letters-placed'
  | 'letters-found'
  | 'takes-lead'
  | 'takes-match-lead'
  | 'leads';

/** Something worth saying about a player. There is no kind for doing badly. */
export interface Remark {
  key: string;
  playerId: string;
  kind: RemarkKind;
  /** Tries, words, boards, letters or points, as the kind requires. */
  count: number;
}

type Finding = [kind: RemarkKind, count: number];

/** How many remarks a commentary keeps. */
const KEPT = 30;
/** Up to this many players, a small step forward is worth a remark. */
const SMALL_FIELD = 12;

const hitsIn = (marks: string): number => marks.replaceAll('a', '').length;

function onSolving(tries: number, allowed: number, isFirst: boolean): Finding {
  if (tries === 1) return ['first-try', tries];
  if (isFirst) return ['first-to-solve', tries];
  return [tries === allowed ? 'solved-on-last-try' : 'solved', tries];
}

/** What the latest row of an unfinished round shows. */
function onProgress(rows: string[][], { room, players }: RoomView): Finding | null {
  const allowed = triesFor(room.settings.boards);
  const boards = marksByBoard(rows);
  const open = boards.filter((marks) => !marks.some(isSolved));
  if (rows.at(-1)?.some(isSolved)) return ['boards-solved', boards.length - open.length];
  const marks = open[0] ?? [];
  const latest = marks.at(-1);
  if (!latest || open.length > 1) return null;

  const missing = (known: string[]) => latest.length - positionsFound(known);
  if (missing(marks) === 1 && rows.length === allowed - 1) return ['one-missing-last-try', 1];
  if (missing(marks) === 1 && missing(marks.slice(0, -1)) > 1) return ['one-missing', 1];
  if (!latest.includes('a') && latest.includes('p')) return ['all-letters', latest.length];
  const hits = hitsIn(latest);
  if (rows.length === 1 && hits > latest.length / 2) return ['strong-start', hits];

  const earlier = marks.slice(0, -1);
  const least = players.length > SMALL_FIELD ? latest.length / 2 : 0;
  const placed = positionsFound(marks);
  if (placed > Math.max(least, positionsFound(earlier))) {
    // Found on different rows, every letter can be in place with the word still unsolved.
    return [placed === latest.length ? 'all-placed' : 'letters-placed', placed];
  }
  return hits > Math.max(least + 1, ...earlier.map(hitsIn)) ? ['letters-found', hits] : null;
}

/** Several rows may be drawn at once, and the last is not always the one with news. */
function latestProgress(rows: string[][], seen: number, view: RoomView): Finding | null {
  if (rows.length <= seen) return null;
  return onProgress(rows, view) ?? latestProgress(rows.slice(0, -1), seen, view);
}

/** The one player who has solved the most words, if there is one. */
function sprintLeader(players: readonly PlayerView[]): PlayerView | undefined {
  const ranked = players.filter(({ unranked }) => !unranked);
  const most = Math.max(1, ...ranked.map(({ score }) => score.solved));
  const leaders = ranked.filter(({ score }) => score.solved === most);
  return leaders.length === 1 ? leaders[0] : undefined;
}

const solvingTimes = ({ players }: RoomView): number[] =>
  players.flatMap(({ result, unranked }) => (result?.solved && !unranked ? result.timeMs : []));

function remarkOf({ id, round, rows }: PlayerView, [kind, count]: Finding): Remark {
  return { key: [id, round, rows.length, kind].join(), playerId: id, kind, count };
}

/** What happened between two views of one match, oldest first, read from marks alone. */
export function remarksOn(before: RoomView, after: RoomView): Remark[] {
  const { mode, boards, sharedBoard } = after.room.settings;
  // A team's own rows are only some of the shared board's, so they would tell a false story.
  if (sharedBoard) return [];
  const allowed = triesFor(boards);
  const earlier = new Map(before.players.map((player) => [player.id, player]));
  // A latecomer's time counts from their arrival, so it only orders those of one update.
  const firstMs = solvingTimes(before).length > 0 ? null : Math.min(...solvingTimes(after));

  function find(player: PlayerView, was: PlayerView): Finding | null {
    const { rows, result, score } = player;
    if (score.solved > was.score.solved && hasOwnPace(mode)) {
      const leads = (view: RoomView) => sprintLeader(view.players)?.id === player.id;
      return [leads(after) && !leads(before) ? 'takes-lead' : 'words-solved', score.solved];
    }
    const seen = was.round === player.round ? was.rows.length : 0;
    if (rows.length <= seen) return null;
    if (!result) return latestProgress(rows, seen, after);
    return result.solved ? onSolving(rows.length, allowed, result.timeMs === firstMs) : null;
  }

  const remarks = after.players.flatMap((player) => {
    const was = earlier.get(player.id);
    const finding = was && was !== player && find(player, was);
    return finding ? remarkOf(player, finding) : [];
  });
  const [led, leader] = [leaderOf(before), leaderOf(after)];
  const hasPassed = led && leader?.result?.solved && leader.id !== led.id && !hasOwnPace(mode);
  if (!hasPassed) return remarks;
  return [...remarks, remarkOf(leader, ['takes-match-lead', leader.score.points])];
}

/**
 * The commentary that a view alone tells, newest first, for someone who has just arrived. Rows carry
 * no times, so they are told in their order on the boards, and then the solvers in theirs.
 */
export function recap(view: RoomView): Remark[] {
  const { mode, boards, sharedBoard } = view.room.settings;
  if (sharedBoard || view.room.phase === 'lobby') return [];
  const allowed = triesFor(boards);
  const firstMs = Math.min(...solvingTimes(view));
  const told = view.players.flatMap((player) => {
    const { rows, result, score } = player;
    const progress = rows.slice(0, result ? -1 : undefined).flatMap((_, row) => {
      const then = { ...player, rows: rows.slice(0, row + 1) };
      const finding = onProgress(then.rows, view);
      return finding ? { order: row, remark: remarkOf(then, finding) } : [];
    });
    const ending = (finding: Finding, order: number) => [
      ...progress,
      { order: allowed + order, remark: remarkOf(player, finding) },
    ];
    if (hasOwnPace(mode)) {
      return score.solved > 0 ? ending(['words-solved', score.solved], score.solved) : progress;
    }
    if (!result?.solved) return progress;
    return ending(onSolving(rows.length, allowed, result.timeMs === firstMs), result.timeMs);
  });
  const remarks = told.sort((a, b) => b.order - a.order).map(({ remark }) => remark);
  const leader = leaderOf(view);
  // At the end it is for the podium to name the winner.
  const standing =
    leader && view.room.phase !== 'finished'
      ? [remarkOf(leader, ['leads', leader.score.points])]
      : [];
  return [...standing, ...remarks].slice(0, KEPT);
}

/** A commentary, newest first, carried from one view to the next. Each round starts afresh. */
export function commentate(said: Remark[], before: RoomView, after: RoomView): Remark[] {
  const isAfresh = before.room.round !== after.room.round || after.room.phase === 'lobby';
  if (isAfresh) return recap(after);
  const remarks = remarksOn(before, after);
  return remarks.length > 0 ? [...remarks.reverse(), ...said].slice(0, KEPT) : said;
}
