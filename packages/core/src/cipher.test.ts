import fc from 'fast-check';
import { expect, test } from 'vitest';
import { caesarShift } from './cipher';

test('a shift keeps case, digits and punctuation, and wraps around the alphabet', () => {
  expect(caesarShift('Hello, World! 3 ≠ 4', 13)).toBe('Uryyb, Jbeyq! 3 ≠ 4');
  expect(caesarShift('xyz XYZ', 3)).toBe('abc ABC');
});

test('accented letters are shifted as their base letter, composed or not', () => {
  expect(caesarShift('Órgão, ação, ¿niño?', 1)).toBe('Pshbp, bdbp, ¿ojop?');
  expect(caesarShift('ação'.normalize('NFD'), 1)).toBe('bdbp');
});

test('the opposite shift decodes', () => {
  fc.assert(
    fc.property(fc.string(), fc.integer(), (text, shift) => {
      expect(caesarShift(caesarShift(text, shift), -shift)).toBe(text);
    }),
  );
});
