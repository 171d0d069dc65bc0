import { isSolved, type ReportWord } from '@letreiro/core';
import {
  boardRows,
  hasOwnBoards,
  spentMs,
  type Match,
  type Puzzle,
  type Entrant,
  type RevealedPlay,
} from '@letreiro/core/room';
import { mean, sum } from './figures';

const HARDEST = 5;

/** A play, and how many people it counts for. */
interface Counted {
  play: RevealedPlay;
  people: number;
}

const peopleOn = ({ seat: { profile }, unranked }: Entrant): number =>
  profile.bot || unranked ? 0 : 1 + (profile.partners?.length ?? 0);

function refusedIn(plays: readonly Counted[]): ReportWord['refused'] {
  const counts = new Map<string, number>();
  for (const word of plays.flatMap(({ play, people }) => (people > 0 ? play.refused : []))) {
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return Array.from(counts, ([word, count]) => ({ word, count })).sort((a, b) => b.count - a.count);
}

/** One play per person. A shared board is one play of the whole class, worth all its points. */
function perPerson(match: Match, plays: readonly Counted[]) {
  const each = plays.flatMap(({ play, people }) =>
    Array.from({ length: people }, () => ({
      rows: boardRows(match, play),
      play,
      points: play.result.points,
    })),
  );
  if (hasOwnBoards(match.setup.settings)) return each;
  const points = sum(each.map((one) => one.points));
  return each.slice(0, 1).map((one) => ({ ...one, points }));
}

/** Each revealed answer, with how the class did on it. */
export function reportWords(match: Match, entrants: readonly Entrant[]): ReportWord[] {
  const interrupted = new Set<Puzzle>();
  const byPuzzle = new Map<Puzzle, Counted[]>(match.puzzles.flat().map((puzzle) => [puzzle, []]));
  for (const entrant of entrants) {
    const people = peopleOn(entrant);
    for (const play of entrant.plays) byPuzzle.get(play.puzzle)?.push({ play, people });
    for (const { puzzle } of entrant.interrupted) interrupted.add(puzzle);
  }
  const clues = new Map(match.setup.list.map(({ word, clue }) => [word, clue]));

  return [...byPuzzle].flatMap(([puzzle, counted]) => {
    if (counted.length === 0 && !interrupted.has(puzzle)) return [];
    const plays = perPerson(match, counted);
    return puzzle.answers.map((word, board) => {
      const wins = plays.flatMap(({ rows, play }) => {
        const index = rows.findIndex(({ marks }) => isSolved(marks[board] ?? ''));
        const row = rows[index];
        return row ? { guesses: index + 1, timeMs: spentMs(match, play, row.ms) } : [];
      });
      return {
        round: match.puzzles.findIndex((groups) => groups.includes(puzzle)) + 1,
        word,
        clue: clues.get(word) ?? null,
        playedBy: plays.length,
        solvedBy: wins.length,
        meanGuesses: mean(
          wins.map(({ guesses }) => guesses),
          1,
        ),
        meanTimeMs: mean(wins.map(({ timeMs }) => timeMs)),
        meanPoints: mean(plays.map(({ points }) => points)),
        interrupted: interrupted.has(puzzle),
        refused: refusedIn(counted),
      };
    });
  });
}

/** The words that fewest solved; among equals, those that took more guesses. */
export const hardestOf = (words: readonly ReportWord[]): ReportWord[] =>
  words
    .filter(({ playedBy, solvedBy }) => solvedBy < playedBy)
    .sort(
      (a, b) =>
        a.solvedBy * b.playedBy - b.solvedBy * a.playedBy ||
        (b.meanGuesses ?? 0) - (a.meanGuesses ?? 0),
    )
    .slice(0, HARDEST);
