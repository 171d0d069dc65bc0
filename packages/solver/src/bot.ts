import type { BotLevel } from '@letreiro/core';
import { allowedIn, openCandidates } from './best-guess';
import { openBoards, type Play } from './play';
import { worth } from './ranking';
import type { Vocabulary } from './vocabulary';
import { allowedAfterAll, type WordSet } from './word-set';

/** A source of numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** A way to play: the keys to pick from at random. */
type Habit = (words: Vocabulary, play: Play, random: Random) => readonly string[];

/** Any word that fits the board nearest to being solved. */
const fitting = (words: Vocabulary, play: Play) => openCandidates(words, play)[0]?.keys ?? [];

/** A beginner's slip: keeps the green and amber letters, and overlooks what was ruled out. */
function careless(words: Vocabulary, play: Play): readonly string[] {
  const allowed = allowedIn(words.everyday, play);
  const [nearest] = openBoards(play.rows)
    .map(({ rows }) => allowedAfterAll(allowed, rows, 'hard'))
    .sort((a, b) => a.size - b.size);
  return nearest?.keys ?? [];
}

const slipping =
  (rate: number): Habit =>
  (words, play, random) =>
    random() < rate ? careless(words, play) : fitting(words, play);

/** How much of the best guess's worth makes a good one. */
const GOOD = 0.85;

/**
 * Every guess that is nearly the best. A bot that always played the best would tell the answer to
 * whoever sees its marks, since they could work out its letters.
 */
function good(words: Vocabulary, play: Play): readonly string[] {
  const boards = openCandidates(words, play);
  const [nearest] = boards;
  if (!nearest || nearest.size === 1) return nearest?.keys ?? [];
  const keys = [...new Set([...nearest.keys, ...allowedIn(words.everyday, play).keys])];
  const weighed = keys.map((key) => ({ key, worth: worth(key, boards) }));
  const bar = GOOD * Math.max(...weighed.map((guess) => guess.worth));
  return weighed.filter((guess) => guess.worth >= bar).map(({ key }) => key);
}

const HABITS: Record<BotLevel, { opening: Habit; later: Habit }> = {
  easy: { opening: (words) => words.everyday.keys, later: slipping(0.65) },
  medium: {
    opening: (words) => words.everyday.keys.filter((key) => new Set(key).size === key.length),
    later: slipping(0.15),
  },
  hard: { opening: (words) => words.openers, later: good },
};

/** The keys that a bot of this level would pick from. */
export const choicesOf = (words: Vocabulary, play: Play, level: BotLevel, random: Random) =>
  HABITS[level][play.rows.length === 0 ? 'opening' : 'later'](words, play, random);

/** The key that a bot plays next; null when the rules allow no known word that is still unplayed. */
export function chooseForBot(
  words: Vocabulary,
  play: Play,
  level: BotLevel,
  random: Random,
): string | null {
  const played = new Set(play.rows.map(({ key }) => key));
  const pick = (keys: readonly string[]) => {
    const fresh = keys.filter((key) => !played.has(key));
    return fresh[Math.floor(random() * fresh.length)] ?? null;
  };
  const pickAllowed = (guesses: WordSet) => pick(allowedIn(guesses, play).keys);
  return (
    pick(choicesOf(words, play, level, random)) ??
    pick(fitting(words, play)) ??
    pick(careless(words, play)) ??
    pickAllowed(words.everyday) ??
    pickAllowed(words.all)
  );
}
