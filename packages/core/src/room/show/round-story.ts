import { GOOD_SKILL, type RowAnalysis } from '../../analysis';
import { hasOwnClocks, hasTeacher } from '../../kinds';
import { hasOwnPace } from '../../modes';
import { byResult } from '../../points';
import type { Highlight, RoundStory, ToldGuess } from '../../protocol/story';
import type { Row } from '../events';
import { givenLetters } from '../given-letters';
import { hasOwnBoards } from '../shared-board';
import { rankedSeats, type Match, type Play, type Room } from '../state';
import { revealedPlays, type RevealedPlay } from './entrants';
import { sharedSpelling } from './public';

/** The solver's work is bounded: the best plays of a round, within a share of the match's total. */
const WEIGHED = { perRound: 150, perMatch: 1500 };
const TRAILS = 6;
/** Below this a guess was not lucky enough to be told. */
const LUCKY = 70;

/** The solver's verdict on each guess of the plays that it could judge. */
export type Weights = ReadonlyMap<Play, readonly RowAnalysis[]>;

/** A round that nobody can still play, with the plays to weigh, the best first. */
export interface Telling {
  round: number;
  plays: { playerId: string; play: RevealedPlay }[];
}

/** The rounds of a match that can be told. With own clocks, somebody can always still play. */
export function tellingsOf(room: Room, match: Match): Telling[] {
  const { settings } = match.setup;
  if (hasOwnClocks(settings.kind) || !hasOwnBoards(settings)) return [];
  const isOneRound = hasOwnPace(settings.mode);
  const rounds = new Map<number, Telling['plays']>();
  for (const { profile } of rankedSeats(room, match)) {
    for (const play of revealedPlays(match, profile.id).filter(({ rows }) => rows.length > 0)) {
      const round = isOneRound ? match.round.number : play.round;
      const plays = rounds.get(round) ?? [];
      plays.push({ playerId: profile.id, play });
      rounds.set(round, plays);
    }
  }
  const share = Math.min(WEIGHED.perRound, WEIGHED.perMatch / match.puzzles.length);
  return [...rounds]
    .sort(([a], [b]) => a - b)
    .map(([round, plays]) => ({
      round,
      plays: plays
        .sort((a, b) => byResult(a.play.result, b.play.result))
        .slice(0, isOneRound ? 2 * WEIGHED.perRound : share),
    }));
}

/** The solver sees only marks, so it would take a player who was told more for a lucky one. */
export function meritsOf(match: Match, play: Play, weights: Weights): readonly RowAnalysis[] {
  const { settings } = match.setup;
  const { puzzle, shown } = play;
  const wasHelped =
    settings.dictation ||
    puzzle.clues.length > 0 ||
    puzzle.pictures !== undefined ||
    givenLetters(puzzle, settings, shown) !== undefined;
  return wasHelped ? [] : (weights.get(play) ?? []);
}

const total = (counts: number[]): number => counts.reduce((a, b) => a + b, 0);

const told = (row: Row, { before, after }: RowAnalysis): ToldGuess => ({
  word: sharedSpelling(row),
  marks: row.marks,
  before: total(before),
  after: total(after),
});

function highlightsOf(match: Match, { plays }: Telling, weights: Weights) {
  const guesses = plays.flatMap(({ playerId, play }) =>
    meritsOf(match, play, weights).flatMap((weight, index) => {
      const row = play.rows[index];
      const word = row && sharedSpelling(row);
      if (!row || !word) return [];
      const guess: Highlight = { playerId, ...told(row, weight), word };
      const cut = guess.before / Math.max(1, guess.after);
      return cut > 1 ? { ...weight, guess, cut, isOpening: index === 0 } : [];
    }),
  );
  const [luckiest] = guesses
    .filter(({ luck }) => luck >= LUCKY)
    .sort((a, b) => b.luck - a.luck || b.cut - a.cut);
  // An opening cuts the most, but it is learnt by heart.
  const [best] = guesses
    .filter((guess) => guess.skill >= GOOD_SKILL && guess !== luckiest)
    .sort((a, b) => Number(a.isOpening) - Number(b.isOpening) || b.cut - a.cut);
  return { best: best?.guess ?? null, luckiest: luckiest?.guess ?? null };
}

/** The words left on the best boards, and the guesses that stood out. A class counts no miss aloud. */
export function roundStory(match: Match, telling: Telling, weights: Weights): RoundStory {
  const isClass = hasTeacher(match.setup.settings.kind);
  const trails = new Map<string, ToldGuess[]>();
  for (const { playerId, play } of telling.plays) {
    const weighed = weights.get(play);
    if (!weighed || trails.has(playerId) || (isClass && !play.result.solved)) continue;
    const guesses = play.rows.flatMap((row, at) => (weighed[at] ? told(row, weighed[at]) : []));
    trails.set(playerId, guesses);
    if (trails.size === TRAILS) break;
  }
  return {
    round: telling.round,
    trails: [...trails].map(([playerId, guesses]) => ({ playerId, guesses })),
    ...highlightsOf(match, telling, weights),
  };
}
