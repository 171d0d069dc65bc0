import { expect, test } from 'vitest';
import { givesAway, withAnswerBlanked } from './clues';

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

test.each([
  ['Suco de LIMAO, só limão.', 'limão', 'Suco de _____, só _____.'],
  ['Um guarda chuva preto', 'guarda-chuva', 'Um _____ preto'],
  ['Quem não casou é solteiro', 'sol', 'Quem não casou é solteiro'],
  ['O nó que se dá no cadarço', 'nó', 'O _____ que se dá no cadarço'],
])('in "%s", "%s" is blanked as "%s"', (clue, answer, expected) => {
  expect(withAnswerBlanked(clue, answer, 'pt-BR')).toBe(expected);
});
