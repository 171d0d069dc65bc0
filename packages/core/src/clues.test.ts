import { expect, test } from 'vitest';
import { givesAway } from './clues';

test.each([
  ['Suco de LIMAO', 'limão', true],
  ['Adoro pão de queijo!', 'Pão de queijo', true],
  ['Um guarda chuva', 'guarda-chuva', true],
  ['#paodequeijo', 'pão de queijo', true],
  ['S-O-L', 'sol', true],
  ['Leva pão e queijo', 'pão de queijo', false],
  ['Quem não casou é solteiro', 'sol', false],
  ['', '', false],
])('the clue "%s" gives "%s" away: %s', (clue, answer, expected) => {
  expect(givesAway(clue, answer, 'pt-BR')).toBe(expected);
});
