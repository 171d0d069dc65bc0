import { markGuess, toKey, type Language, type Strictness } from '@letreiro/core';
import { builtInWords } from '@letreiro/dictionary';
import { Solver, type Play, type PlayedRow } from '../src';

const solvers = new Map<string, Solver>();

/** A solver over the built-in lists, shared so that its opening is searched once. */
export function builtInSolver(language: Language, length = 5): Solver {
  const name = `${language}/${length}`;
  if (!solvers.has(name)) {
    solvers.set(name, new Solver(language, length, builtInWords(language, length)));
  }
  return solvers.get(name)!;
}

/** A solver over a few English words, each list written with spaces between its words. */
export function smallSolver({ answers = '', guesses = '', masked = '' }): Solver {
  const table = (words: string) =>
    new Map(words.match(/\S+/g)?.map((word) => [toKey(word, 'en')!, word]));
  return new Solver('en', answers.split(' ')[0].length, {
    answers: table(answers),
    guesses: table(`${answers} ${guesses}`),
    masked: table(masked),
  });
}

/** The keys of the built-in answers or, with `count`, that many of them evenly spread. */
export function answerKeys(language: Language, length = 5, count = Infinity): string[] {
  const keys = Array.from(builtInWords(language, length).answers, ([key]) => key).sort();
  const step = Math.max(1, Math.floor(keys.length / count));
  return keys.filter((_, index) => index % step === 0).slice(0, count);
}

/** The rows that these guesses earn, a board to each answer. */
export const rowsOf = (guesses: string[], answers: string[]): PlayedRow[] =>
  guesses.map((key, row) => ({
    key,
    marks: answers.map((answer) =>
      guesses.slice(0, row).includes(answer) ? '' : markGuess(key, answer),
    ),
  }));

/** The keys that a player guesses until every board is solved, they give up, or tries run out. */
export function playRound(
  next: (play: Play) => string | null,
  round: { language: Language; answers: string[]; strictness?: Strictness; tries?: number },
): string[] {
  const { language, answers, strictness = 'free', tries = 20 } = round;
  const guesses: string[] = [];
  while (guesses.length < tries && !answers.every((answer) => guesses.includes(answer))) {
    const guess = next({ strictness, rows: rowsOf(guesses, answers) });
    if (guess === null) break;
    guesses.push(toKey(guess, language)!);
  }
  return guesses;
}

/** How many tries the solver takes for each answer. It is asked once for each distinct position. */
export function triesTaken(
  language: Language,
  length: number,
  strictness: Strictness,
  answers = answerKeys(language, length),
): number[] {
  const solver = builtInSolver(language, length);
  const asked = new Map<string, string | null>();
  const next = (play: Play) => {
    const position = JSON.stringify(play.rows);
    if (!asked.has(position)) asked.set(position, solver.bestGuess(play));
    return asked.get(position)!;
  };
  return answers.map((answer) => {
    const guesses = playRound(next, { language, strictness, answers: [answer] });
    return guesses.includes(answer) ? guesses.length : Infinity;
  });
}

/** The Park-Miller generator, so that a bot's round can be played again. */
export function seededRandom(seed: number): () => number {
  let state = 1 + (Math.abs(seed) % 2147483646);
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

export const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;
