import fc from 'fast-check';
import { expect, test } from 'vitest';
import cases from '../test/fixtures/marks.json';
import { toKey } from './letters';
import { keyMarks, markGuess, positionsFound } from './marks';

const word = fc.string({ unit: fc.constantFrom(...'abcd'), minLength: 5, maxLength: 5 });

test.each(cases)('$guess against $answer is $marks', ({ language, answer, guess, marks }) => {
  expect(markGuess(toKey(guess, language), toKey(answer, language))).toBe(marks);
});

test('a letter is correct exactly where it matches, and shown as often as both words hold it', () => {
  fc.assert(
    fc.property(word, word, (guess, answer) => {
      const marks = [...markGuess(guess, answer)];
      expect(marks.map((mark) => mark === 'c')).toEqual([...guess].map((l, i) => l === answer[i]));
      for (const letter of 'abcd') {
        const own = marks.filter((_, i) => guess[i] === letter).join('');
        const inAnswer = [...answer].filter((l) => l === letter).length;
        expect(own.replaceAll('a', '').length).toBe(Math.min(own.length, inAnswer));
        expect(own).not.toMatch(/a.*p/);
      }
    }),
    { numRuns: 500 },
  );
});

test('a key that is correct in one place and absent in another keeps its best mark', () => {
  expect(keyMarks([{ key: 'cerca', marks: 'cacac' }]).get('c')).toBe('c');
  expect(keyMarks([{ key: 'cabra', marks: 'caapc' }]).get('a')).toBe('c');
});

test('a position counts once, in whichever row it was found', () => {
  expect(positionsFound(['caapc', 'cacac'])).toBe(3);
});
