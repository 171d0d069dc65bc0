import { DICTIONARY_LENGTHS, toKey, type Language } from '@letreiro/core';
import { isPlayable, type Edit, type Edits } from './edits';
import type { Recipe } from './recipe';

/** The three lists of a language, at all lengths, with one spelling per key. */
export type Lists = Record<keyof Edits, string[]>;

/** Additions come first, so that they win their key. */
function edited(words: string[], { added, removed }: Edit): string[] {
  const unwanted = new Set(removed);
  return [...added, ...words].filter((word) => !unwanted.has(word));
}

/** The first playable spelling of each key. */
function byKey(words: string[], language: Language): Map<string, string> {
  const spellings = new Map<string, string>();
  for (const word of words) {
    const key = isPlayable(word, language) ? toKey(word, language) : null;
    if (key !== null && !spellings.has(key)) spellings.set(key, word);
  }
  return spellings;
}

/** Applies the edits to a recipe. */
export function makeLists(language: Language, recipe: Recipe, edits: Edits): Lists {
  const keyOf = (word: string) => toKey(word, language) ?? '';

  const valid = new Set(recipe.spellings);
  const frequent = recipe.byFrequency.filter((word) => valid.has(word));
  const guesses = byKey(edited([...frequent, ...recipe.spellings], edits.guesses), language);

  // Blocklists are careless with accents, so rude words are compared by key.
  const innocent = new Set(edits.masked.removed.map(keyOf));
  const isRude = (word: string) => !innocent.has(keyOf(word));
  const rude = [...recipe.rude, ...edits.masked.added].filter(isRude);
  const maskedKeys = new Set([...rude, ...rude.flatMap(recipe.inflect)].filter(isRude).map(keyOf));

  const read = DICTIONARY_LENGTHS.flatMap((length) =>
    recipe.candidates
      .filter((word) => word.length === length)
      .slice(0, recipe.candidatesRead[length] ?? 0),
  );
  const answers = byKey(edited(read, edits.answers), language);

  // A mistyped edit would otherwise do nothing, and leave an unfit word in play.
  const check = (
    file: string,
    words: string[],
    holds: (word: string) => boolean,
    fault: string,
  ) => {
    const misfits = words.filter((word) => !holds(word)).join(', ');
    if (misfits !== '') throw new Error(`edits/${language}/${file}.txt: ${fault}: ${misfits}`);
  };
  const isGuess = (word: string) => guesses.has(keyOf(word));
  check('guesses-removed', edits.guesses.removed, (word) => valid.has(word), 'no such spelling');
  check(
    'answers-removed',
    edits.answers.removed,
    (word) => read.includes(word),
    'no such spelling',
  );
  check('answers-added', edits.answers.added, isGuess, 'not a guess');
  check('masked-added', edits.masked.added, isGuess, 'not a guess');

  return {
    guesses: [...guesses.values()],
    answers: [...answers]
      .filter(([key]) => guesses.has(key) && !maskedKeys.has(key))
      .map(([, word]) => word),
    masked: [...guesses].filter(([key]) => maskedKeys.has(key)).map(([, word]) => word),
  };
}
