import {
  hasOwnPace,
  hasTeacher,
  isContender,
  isSolved,
  marksByBoard,
  positionsFound,
  triesFor,
  type PlayerView,
  type RoomView,
} from '@letreiro/core';
import { closenessOf, leaderOf } from './closeness';

/** What a board can be looked at for, and how much that is worth. */
const WEIGHTS = {
  'takes-lead': 120,
  'first-to-solve': 105,
  'one-away-last-try': 90,
  'last-try': 80,
  'one-away': 65,
  'all-letters': 55,
  solved: 50,
  missed: 0,
  closing: 20,
  playing: 10,
  thinking: 0,
};

export type Reason = keyof typeof WEIGHTS;

/** No shot is shorter, unless its player may no longer be shown. */
export const SHORTEST_SHOT_MS = 4000;
/** For this long a finished board is news. */
const NEWS_MS = 5000;
/** After this long without a guess, a board is worth half. */
const STALE_MS = 15_000;
/** A pupil who has not guessed for this long is stuck, and is left alone. */
export const STUCK_MS = 30_000;
/** What another board must be worth beyond the one on screen. */
const MARGIN = 8;
/** What being sure to win the round adds, where the room shows odds. */
const FAVOURITE = 40;

type Chances = ReadonlyMap<string, number>;

/** What the director remembers from one look at the room to the next. */
export interface Direction {
  round: number;
  /** Whose board is in the large place, since when. */
  shot: { playerId: string; since: number } | null;
  /** How each board stood, and when it came to stand so. */
  boards: ReadonlyMap<string, { state: string; at: number }>;
  /** Who leads the match and, if they took the lead from someone in this round, when. */
  lead: { playerId: string; takenAt: number | null } | null;
}

const hasSolved = (player: PlayerView): boolean => closenessOf(player) === 1;

/** Why a player's board is worth a look, as it stands. */
export function reasonFor(player: PlayerView, view: RoomView, { boards, lead }: Direction): Reason {
  const { id, rows, result } = player;
  const { settings } = view.room;
  if (hasSolved(player)) {
    if (lead?.playerId === id && lead.takenAt === boards.get(id)?.at) return 'takes-lead';
    const isFirst =
      result &&
      !hasOwnPace(settings.mode) &&
      !view.players.some(
        (other) =>
          other.result?.solved && isContender(other) && other.result.timeMs < result.timeMs,
      );
    return isFirst ? 'first-to-solve' : 'solved';
  }
  if (result) return 'missed';
  const [open = [], another] = marksByBoard(rows).filter((marks) => !marks.some(isSolved));
  const latest = open.at(-1);
  if (!latest) return 'thinking';
  const isOneAway = !another && latest.length - positionsFound(open) <= 1;
  if (rows.length === triesFor(settings.boards) - 1) {
    return isOneAway ? 'one-away-last-try' : 'last-try';
  }
  if (isOneAway) return 'one-away';
  if (!another && !latest.includes('a') && latest.includes('p')) return 'all-letters';
  return closenessOf(player) >= 0.4 ? 'closing' : 'playing';
}

/** Out of tries or nearly, behind the pace of the tries used, or two guesses without headway. */
export function isStruggling(player: PlayerView, tries: number): boolean {
  if (hasSolved(player)) return false;
  const { rows, result } = player;
  const closeness = closenessOf(player);
  if (result || rows.length >= tries - 1 || closeness < (0.9 * rows.length) / tries) return true;
  return rows.length > 2 && closeness === closenessOf({ ...player, rows: rows.slice(0, -2) });
}

/** Notes which boards have changed and who leads. What was over before the first look is no news. */
function observe(before: Direction | null, view: RoomView, now: number): Direction {
  const { round } = view.room;
  const earlier = before?.round === round ? before : null;
  const boards = new Map(
    view.players.filter(isContender).map((player) => {
      const state = `${player.round} ${player.rows.length} ${Boolean(player.result)}`;
      const was = earlier?.boards.get(player.id);
      const at = !was && player.result ? -Infinity : now;
      return [player.id, was?.state === state ? was : { state, at }];
    }),
  );
  const leader = leaderOf(view);
  const led = earlier?.lead ?? null;
  const lead =
    leader && leader.id !== led?.playerId ? { playerId: leader.id, takenAt: led && now } : led;
  return { round, shot: earlier?.shot ?? null, boards, lead };
}

/** What each board that may be shown is worth now. */
function appraise(direction: Direction, view: RoomView, now: number, chances?: Chances) {
  const { kind, boards } = view.room.settings;
  const worths = new Map<string, number>();
  for (const player of view.players) {
    const board = direction.boards.get(player.id);
    if (!board) continue;
    const age = now - board.at;
    const isOver = hasSolved(player) || player.result !== undefined;
    if (hasTeacher(kind)) {
      const isStuck = !isOver && (age >= STUCK_MS || player.rows.length === 0);
      if (isStuck || isStruggling(player, triesFor(boards))) continue;
    }
    const leads = direction.lead?.playerId === player.id;
    if (isOver && age >= NEWS_MS) {
      // With nothing else to show, the best of the finished boards.
      worths.set(player.id, hasSolved(player) ? 9 + 1 / player.rows.length : -MARGIN);
      continue;
    }
    const worth =
      WEIGHTS[reasonFor(player, view, direction)] +
      20 * closenessOf(player) +
      FAVOURITE * (chances?.get(player.id) ?? 0);
    worths.set(player.id, (age >= STALE_MS ? worth / 2 : worth) + (leads ? 5 : 0));
  }
  return worths;
}

/**
 * Chooses the board that matters now. It holds a shot for some seconds, stays for the end of a
 * board that it was showing, and in a class shows nobody who is struggling.
 */
export function direct(
  before: Direction | null,
  view: RoomView,
  now: number,
  chances?: Chances,
): Direction {
  const direction = observe(before, view, now);
  const worths = appraise(direction, view, now, chances);
  const { shot } = direction;
  const best = Math.max(...worths.values());
  const worth = shot ? worths.get(shot.playerId) : undefined;
  if (shot && worth !== undefined) {
    const player = view.players.find(({ id }) => id === shot.playerId);
    const isOver = player && (hasSolved(player) || player.result);
    const endedAt = isOver ? direction.boards.get(player.id)?.at : undefined;
    const heldFor = now - Math.max(shot.since, endedAt ?? -Infinity);
    if (heldFor < SHORTEST_SHOT_MS || best <= worth + MARGIN) return direction;
  }
  const [playerId] = [...worths].find(([, each]) => each === best) ?? [];
  // An empty board is only a stand-in, so it never takes the place before anyone has guessed.
  const hasBegun = view.players.some(
    ({ rows, score }) =>
      rows.length > 0 || (hasOwnPace(view.room.settings.mode) && score.guesses > 0),
  );
  return { ...direction, shot: playerId && hasBegun ? { playerId, since: now } : null };
}
