// What `spectatorsSee` adds to the public view, and for whom.
import { hasTeacher, isGroupRoom } from '../../kinds';
import { hasOwnPace } from '../../modes';
import type { PublicSettings } from '../../settings';
import { narrower, type SpectatorsSee } from '../../spectators-see';
import type { Band } from '../../views/glimpse';
import type { Glimpse } from '../../views/view';
import { levelOf } from '../../watching/glimpses';
import type { Actor } from '../context';
import type { Puzzle } from '../events';
import { seatOf, type Match, type Play, type Room } from '../state';
import { promptFor } from './prompt';
import { isShown, sharedSpelling } from './public';

/** Where a connection looks from: the stands, or a seat that has solved some words. */
export type Vantage = { level: SpectatorsSee } | { solved: Puzzle[] };

/** The bands of those of a play's rows that have been counted. */
export type BandsOf = (play: Play) => Band[][];

/** Whether a room's connections may ever be sent a glimpse. */
export const hasGlimpses = (settings: PublicSettings): boolean =>
  levelOf(settings) !== 'colours' || hasOwnPace(settings.mode);

/** A seat's vantage. One that is playing a word, or may get it back, has none. */
function seatVantage(room: Room, match: Match, id: string, level: SpectatorsSee): Vantage | null {
  const { status, profile } = seatOf(room, id);
  const card = match.cards.get(id);
  if (status !== 'seated' || profile.left) return null;
  if (!card?.play) return profile.watching ? { level } : null;
  if (!card.play.result || card.play.timedOut) return null;
  if (level === 'colours' || hasTeacher(room.settings.kind)) return null;
  const solved = card.plays.filter(({ result, revealed }) => result?.solved && !revealed);
  return solved.length > 0 ? { solved: solved.map(({ puzzle }) => puzzle) } : null;
}

/** What a connection may see beyond marks now, if it asked to see no more than `limit`. */
export function vantageOf(room: Room, { seat }: Actor, limit: SpectatorsSee): Vantage | null {
  const { match, settings } = room;
  if (!match || !isGroupRoom(settings.kind) || !hasGlimpses(settings)) return null;
  const level = narrower(levelOf(settings), limit);
  const vantage = seat === null ? { level } : seatVantage(room, match, seat, level);
  return vantage && 'solved' in vantage && limit !== 'letters' ? null : vantage;
}

/** In a sprint, the last word that every seat has reached: a second tab gains nothing by its clue. */
function reachedByAll(room: Room, match: Match): number {
  if (!hasOwnPace(room.settings.mode)) return 0;
  const rounds = [...match.cards].flatMap(([id, { play }]) => {
    const { status, profile } = seatOf(room, id);
    return play && status === 'seated' && !profile.left ? play.round : [];
  });
  return Math.min(...rounds);
}

const solvingRow = (plays: readonly Play[], round: number) =>
  plays.find((play) => play.round === round && play.result?.solved)?.rows.at(-1);

/** What a vantage shows of each seat's word. */
export function glimpsesFrom(room: Room, vantage: Vantage, bandsOf: BandsOf) {
  const { match, settings } = room;
  const glimpses: Record<string, Glimpse> = {};
  if (!match) return glimpses;
  const level = 'level' in vantage ? vantage.level : null;
  // Counted over a host's list, bands would tell what is on it; over the dictionary, they would be wrong.
  const isCounted = (level === 'odds' || level === 'letters') && settings.wordCount === 0;
  const isSprint = hasOwnPace(settings.mode);
  const reached = level ? reachedByAll(room, match) : 0;

  for (const [id, { play, plays }] of match.cards) {
    if (!play || !isShown(room, seatOf(room, id))) continue;
    const { round, rows, puzzle } = play;
    const isSpelt = 'solved' in vantage ? vantage.solved.includes(puzzle) : level === 'letters';
    const left = isCounted ? bandsOf(play) : [];
    const isClued = puzzle.clues.length > 0 || puzzle.pictures !== undefined;
    const solving = level === 'letters' && isSprint ? solvingRow(plays, round - 1) : undefined;
    const seen = {
      ...(left.length > 0 && { left }),
      ...(isSpelt && rows.length > 0 && { words: rows.map(sharedSpelling) }),
      ...(solving && { solvedWith: sharedSpelling(solving) }),
      ...(round <= reached && isClued && { prompt: promptFor(puzzle, match) }),
    };
    if (Object.keys(seen).length > 0) glimpses[id] = { round, ...seen };
  }
  return glimpses;
}
