import { LANGUAGES, toKey, toSpelling, WORD_LIST_LIMITS } from '@letreiro/core';
import { describe, expect, test } from 'vitest';
import { PACKS } from './index';

const plain = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

test('ids are unique across languages', () => {
  expect(new Set(PACKS.map((pack) => pack.id)).size).toBe(PACKS.length);
});

test.each(LANGUAGES)('%s has three themes or more, one of them on algorithms', (language) => {
  const ids = PACKS.filter((pack) => pack.language === language).map((pack) => pack.id);
  expect(ids.length).toBeGreaterThanOrEqual(3);
  expect(ids).toContainEqual(expect.stringContaining('algorit'));
});

describe.each(PACKS)('$id', ({ language, title, story, words }) => {
  test('has ten different, playable words', () => {
    expect(new Set(words.map(({ word }) => toKey(word, language))).size).toBe(10);
    for (const { word, clue } of words) {
      expect(word).toBe(toSpelling(word));
      expect(toKey(word, language)).toMatch(/^.{3,20}$/);
      expect(clue.length).toBeLessThanOrEqual(WORD_LIST_LIMITS.clueLength);
    }
  });

  test('gives no word away, nor part of a term, in its title, story or any clue', () => {
    const shown = plain([title, story, ...words.map(({ clue }) => clue)].join(' '));
    const parts = words.flatMap(({ word }) => plain(word).split(/[ -]/));
    expect(parts.filter((part) => new RegExp(`\\b${part}(e?s)?\\b`).test(shown))).toEqual([]);
  });
});
