import fc from 'fast-check';
import { expect, test } from 'vitest';
import cases from '../test/fixtures/strictness.json';
import { toKey } from './letters';
import { markGuess } from './marks';
import { brokenHints } from './strictness';

const rowsFor = (answer, keys) => keys.map((key) => ({ key, marks: markGuess(key, answer) }));

test.each(cases)('$guess after $earlier: hard $hard, strict $strict', (example) => {
  const key = (word) => toKey(word, 'pt-BR');
  const rows = rowsFor(key(example.answer), example.earlier.map(key));
  const allowed = (strictness) => brokenHints(key(example.guess), rows, strictness).length === 0;
  expect(['free', 'hard', 'strict'].map(allowed)).toEqual([true, example.hard, example.strict]);
});

test('strict allows exactly the words that could still be the answer', () => {
  const word = fc.string({ unit: fc.constantFrom(...'abc'), minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(word, fc.array(word, { maxLength: 2 }), word, (answer, earlier, guess) => {
      const rows = rowsFor(answer, earlier);
      const possible = rows.every(({ key, marks }) => markGuess(key, guess) === marks);
      expect(brokenHints(guess, rows, 'strict').length === 0).toBe(possible);
    }),
    { numRuns: 2000 },
  );
});
