import { expect, test } from 'vitest';
import { foldLetter, gapsOf, toKey, toSpelling } from './letters';

test.each([
  ['MAÇÃS', 'pt-BR', 'macas'],
  ['mac\u0327a\u0303s', 'pt-BR', 'macas'],
  ['sueño', 'pt-BR', 'sueno'],
  ['SUEN\u0303O', 'es', 'sueño'],
  ['pingüino', 'es', 'pinguino'],
  [' Cadeia  alimentar ', 'pt-BR', 'cadeiaalimentar'],
  ['guarda–chuva', 'pt-BR', 'guardachuva'],
  ['h2o', 'en', null],
  [' - ', 'en', null],
])('the key of %j in %s is %j', (text, language, key) => {
  expect(toKey(text, language)).toBe(key);
});

test('only single letters fold', () => {
  expect(['Ç', 'Enter', '~', ''].map((key) => foldLetter(key, 'pt-BR'))).toEqual([
    'c',
    null,
    null,
    null,
  ]);
});

test('gaps are placed by tile, not by character', () => {
  expect(gapsOf(toSpelling('Pé de bem - te-vi'))).toEqual([
    { before: 2, mark: ' ' },
    { before: 4, mark: ' ' },
    { before: 7, mark: '-' },
    { before: 9, mark: '-' },
  ]);
});

test.each(["caixa-d'água", 'Caixa-d’água', 'caixa-d´água'])(
  'the apostrophe of %s is a fixed gap',
  (typed) => {
    expect(toKey(typed, 'pt-BR')).toBe('caixadagua');
    expect(gapsOf(toSpelling(typed))).toEqual([
      { before: 5, mark: '-' },
      { before: 6, mark: "'" },
    ]);
  },
);
