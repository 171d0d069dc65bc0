import { brokenHints, markGuess, STRICTNESS } from '@letreiro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WordSet } from './word-set';

// Few letters, so that words repeat them. q and ñ share their low five bits.
const keysOfOneLength = fc.integer({ min: 4, max: 8 }).chain((length) => {
  const unit = fc.constantFrom(...'azqñ');
  const key = fc.string({ unit, minLength: length, maxLength: length });
  return fc.uniqueArray(key, { minLength: 20, maxLength: 80 });
});

test('words are split exactly as the rules mark them', () => {
  fc.assert(
    fc.property(keysOfOneLength, (keys) => {
      const marks = keys.map((key) => markGuess(keys[0], key));
      const groups = [...new Set(marks)].map((seen) => keys.filter((_, at) => marks[at] === seen));
      const words = new WordSet(keys);
      expect(words.split(keys[0])).toEqual(groups);
      expect(words.fitting({ key: keys[0], marks: marks[1] }).keys).toEqual(groups[1]);
      expect(words.weigh(keys[0]).groups).toBe(groups.length);
    }),
  );
});

test.each(STRICTNESS)('%s play allows exactly the words that break no hint', (strictness) => {
  fc.assert(
    fc.property(keysOfOneLength, (keys) => {
      const row = { key: keys[0], marks: markGuess(keys[0], keys[1]) };
      expect(new WordSet(keys).allowedAfter(row, strictness).keys).toEqual(
        keys.filter((key) => brokenHints(key, [row], strictness).length === 0),
      );
    }),
  );
});

test('information is the entropy of the marks', () => {
  const words = new WordSet(['bake', 'cake', 'lake', 'make']);
  expect(words.weigh('calm')).toEqual({ bits: 2, chance: 0, groups: 4 });
  expect(words.weigh('club').bits).toBe(2);
  expect(words.weigh('cold').bits).toBe(1.5);
  expect(words.weigh('wxyz')).toEqual({ bits: 0, chance: 0, groups: 1 });
  expect(words.weigh('cake').chance).toBe(0.25);
});
