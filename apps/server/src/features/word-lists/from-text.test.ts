import { expect, test } from 'vitest';
import { wordsInText } from './from-text';

const found = (text, language) =>
  wordsInText(text, language).words.map(({ word, count }) => `${word} ${count}`);

test('words come by frequency, then alphabetically whatever their accents', () => {
  expect(found('Zebra, água e bola. A ZEBRA não bebe água? Zebra! Árvore.', 'pt-BR')).toEqual([
    'zebra 3',
    'água 2',
    'árvore 1',
    'bebe 1',
    'bola 1',
  ]);
});

test.each([
  [
    'pt-BR',
    'Ele foi para o Pará: chama-se guarda-chuva, vai fazê-lo',
    ['chama 1', 'guarda-chuva 1', 'pará 1'],
  ],
  [
    'en',
    "They don't know which of the 'plant’s' roots--it's there",
    ['know 1', 'plant 1', 'roots 1'],
  ],
  [
    'es',
    '¿Dónde están los ñandúes y las nubes, pero también el oso?',
    ['nubes 1', 'ñandúes 1', 'oso 1'],
  ],
])('function words are left out in %s', (language, text, words) => {
  expect(found(text, language)).toEqual(words);
});

test('broken words are mended, and what cannot be played is left out', () => {
  const text = 'fotos-\nsíntese H2O x inconstitucionalissimamente https://example.org/page';
  expect(found(text, 'pt-BR')).toEqual(['fotossíntese 1']);
});

test('a compound keeps its hyphen across a line break', () => {
  expect(found('O bicho-\npreguiça, o gira-\nssol e o pé-de-\nmoleque', 'pt-BR')).toEqual([
    'bicho-preguiça 1',
    'girassol 1',
    'pé-de-moleque 1',
  ]);
});

test('spellings that play the same count together, under the more frequent', () => {
  expect(found('sabia sabiá sabiá', 'pt-BR')).toEqual(['sabiá 3']);
});
