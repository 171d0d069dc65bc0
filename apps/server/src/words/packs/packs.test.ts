import { entryChecker, isPicture, LANGUAGES, toSpelling } from '@letreiro/core';
import { PACK_PURPOSES } from '@letreiro/core/packs';
import { describe, expect, test } from 'vitest';
import { findPack, PACKS } from './index';
import { readPack } from './pack';

const plain = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const packsIn = (language) => PACKS.filter((pack) => pack.language === language);

const RELEASED = [
  ...['pt-algoritmos', 'pt-biomas', 'pt-espaco', 'pt-corpo'],
  ...['en-algorithms', 'en-ocean', 'en-space', 'es-algoritmos', 'es-paisajes', 'es-espacio'],
];

test('ids are unique across languages', () => {
  expect(new Set(PACKS.map((pack) => pack.id)).size).toBe(PACKS.length);
});

test('the released packs keep their ids and their ten words', () => {
  expect(RELEASED.map((id) => findPack(id)?.words.length)).toEqual(RELEASED.map(() => 10));
});

test.each(LANGUAGES)(
  '%s has packs of twenty words for a term, and for every purpose',
  (language) => {
    const full = packsIn(language).filter(({ words }) => words.length >= 20);
    expect(full.length).toBeGreaterThanOrEqual(language === 'pt-BR' ? 30 : 10);
    expect(new Set(full.map(({ purpose }) => purpose))).toEqual(new Set(PACK_PURPOSES));
  },
);

test.each(['reading', 'maths', 'science', 'geography', 'history'])(
  'each of Brazil’s years 1 to 9 has a pack of twenty words on %s',
  (wanted) => {
    const packs = packsIn('pt-BR').filter(
      ({ subject, words }) => subject === wanted && words.length >= 20,
    );
    const isCovered = (age) => packs.some(({ ages: [from, to] }) => from <= age && age <= to);
    expect([6, 7, 8, 9, 10, 11, 12, 13, 14].filter((age) => !isCovered(age))).toEqual([]);
  },
);

describe.each(PACKS)('$id', ({ language, title, story, purpose, words }) => {
  test('has different, playable words, each with a clue of its own', () => {
    const check = entryChecker(language);
    for (const { word, clue } of words) {
      expect(word).toBe(toSpelling(word));
      expect(check(word, clue)).toEqual({ word, clue: expect.any(String) });
    }
    expect(new Set(words.map(({ clue }) => clue)).size).toBe(words.length);
  });

  test('gives no word away, nor part of a term, in its title, story or any clue', () => {
    const shown = plain([title, story, ...words.map(({ clue }) => clue)].join(' '));
    const parts = words.flatMap(({ word }) => plain(word).split(/[ -]/));
    expect(parts.filter((part) => new RegExp(`\\b${part}(e?s)?\\b`).test(shown))).toEqual([]);
    expect(words.filter(({ word, clue }) => plain(clue).includes(plain(word)))).toEqual([]);
  });

  test('has pictures that old phones can draw, for every word if they are first words', () => {
    const pictures = words.flatMap(({ picture }) => picture ?? []);
    expect(new Set(pictures).size).toBe(purpose === 'first-words' ? words.length : pictures.length);
    // The emoji of Unicode 9, from 2016.
    const old =
      /^[\u231a-\u2b55\u{1f300}-\u{1f6d2}\u{1f950}-\u{1f95e}\u{1f980}-\u{1f991}\u{1f9c0}]\ufe0f?$/u;
    expect(pictures.filter((picture) => !isPicture(picture) || !old.test(picture))).toEqual([]);
  });
});

describe('a pack’s file', () => {
  const file = `title: Bichos: os de casa
story: Chame cada um.
subject: reading
ages: 5-7
purpose: first-words
clues: pt-BR

cão | Late | 🐶
gato | Mia
`;

  test('reads the same as a Windows editor saves it', () => {
    const pack = readPack('bichos', 'pt-BR', file);
    expect(pack).toMatchObject({ title: 'Bichos: os de casa', ages: [5, 7] });
    expect(pack.words).toEqual([
      { word: 'cão', clue: 'Late', picture: '🐶' },
      { word: 'gato', clue: 'Mia' },
    ]);
    const saved = `\ufeff${file.replaceAll('\n', ' \r\n')}\r\n`.normalize('NFD');
    expect(readPack('bichos', 'pt-BR', saved)).toEqual(pack);
  });

  test('with a wrong heading is refused by name', () => {
    const wrong = file.replace('5-7', 'five');
    expect(() => readPack('bichos', 'pt-BR', wrong)).toThrow(/Pack bichos.*ages/s);
  });
});
