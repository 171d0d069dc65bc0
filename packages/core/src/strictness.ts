import { plainMarks, type MarkedGuess } from './marks';

export const STRICTNESS = ['free', 'hard', 'strict'] as const;
/** How closely a guess must follow the hints of earlier rows. */
export type Strictness = (typeof STRICTNESS)[number];

/** Something that an earlier row showed. `position` counts from 0. */
export type Hint =
  | { rule: 'stays'; letter: string; position: number }
  | { rule: 'not-here'; letter: string; position: number }
  | { rule: 'at-least'; letter: string; count: number }
  | { rule: 'at-most'; letter: string; count: number };

/** What one row says. A word keeps all of these exactly when it could be that row's answer. */
function hintsOf({ key, marks }: MarkedGuess): Hint[] {
  const letters = [...key];
  const places = letters.map((letter, position): Hint => ({
    rule: plainMarks(marks)[position] === 'c' ? 'stays' : 'not-here',
    letter,
    position,
  }));
  const counts = [...new Set(letters)].flatMap((letter): Hint[] => {
    const shown = [...marks].filter((_, position) => letters[position] === letter);
    const count = shown.filter((mark) => mark !== 'a').length;
    const atLeast: Hint = { rule: 'at-least', letter, count };
    return count < shown.length ? [atLeast, { rule: 'at-most', letter, count }] : [atLeast];
  });
  return [...places, ...counts];
}

function keeps(guess: string, hint: Hint): boolean {
  const copies = guess.split(hint.letter).length - 1;
  switch (hint.rule) {
    case 'stays':
      return guess[hint.position] === hint.letter;
    case 'not-here':
      return guess[hint.position] !== hint.letter;
    case 'at-least':
      return copies >= hint.count;
    case 'at-most':
      return copies <= hint.count;
  }
}

/** The rules that each strictness enforces, the most helpful to be told of first. */
const ENFORCED: Record<Strictness, Hint['rule'][]> = {
  free: [],
  hard: ['stays', 'at-least'],
  strict: ['stays', 'at-least', 'at-most', 'not-here'],
};

function brokenAmong(hints: Hint[], guess: string, strictness: Strictness): Hint[] {
  const broken = ENFORCED[strictness].flatMap((rule) =>
    hints.filter((hint) => hint.rule === rule && !keeps(guess, hint)),
  );
  return [...new Map(broken.map((hint) => [JSON.stringify(hint), hint])).values()];
}

/** The hints of earlier rows that a guess (a key) breaks, each once. None means it is allowed. */
export function brokenHints(
  guess: string,
  earlier: readonly MarkedGuess[],
  strictness: Strictness,
): Hint[] {
  if (strictness === 'free') return [];
  return brokenAmong(earlier.flatMap(hintsOf), guess, strictness);
}

/**
 * Where accents count, what a guess breaks of the hints about them: a correct letter stays as it
 * was spelt, and a near one is not spelt that way again. Here `guess` and each `key` have accents.
 */
export function brokenAccentHints(
  guess: string,
  earlier: readonly MarkedGuess[],
  strictness: Strictness,
): Hint[] {
  const hints = earlier.flatMap(({ key, marks }) =>
    [...key].flatMap((letter, position): Hint[] => {
      if (marks[position] === 'c') return [{ rule: 'stays', letter, position }];
      return marks[position] === 'n' ? [{ rule: 'not-here', letter, position }] : [];
    }),
  );
  return brokenAmong(hints, guess, strictness);
}
