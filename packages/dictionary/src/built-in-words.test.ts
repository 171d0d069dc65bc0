import { expect, it } from 'vitest';
import { builtInWords } from './built-in-words';

it('reads a list once and keeps it', () => {
  const { guesses, answers, masked } = builtInWords('pt-BR', 5);
  expect(guesses.get('aviao')).toBe('avião');
  expect(guesses.has(answers.draw())).toBe(true);
  expect(builtInWords('pt-BR', 5).guesses).toBe(guesses);
  expect(builtInWords('pt-BR', 4).masked).toBe(masked);
});

it.each([
  ['pt-BR', 3],
  ['en', 9],
  ['../en', 5],
])('has no %s list of %i letters', (language, length) => {
  expect(() => builtInWords(language, length)).toThrow(RangeError);
});
