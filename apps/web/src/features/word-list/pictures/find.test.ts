import { isPicture } from '@letreiro/core';
import { expect, test } from 'vitest';
import all from './emoji.json';
import { findPictures } from './find';

const found = (typed, language = 'pt-BR') =>
  findPictures(all, typed, language).map(({ emoji }) => emoji.replace('\ufe0f', ''));

test('a picture is found by its name in any language, however it is accented', () => {
  for (const name of ['abelha', 'honeybee', ' ABEJA']) expect(found(name)[0]).toBe('🐝');
  expect(found('maca').slice(0, 2)).toEqual(['🍎', '🍏']);
  expect(found('guarda chuva')).toContain('☂');
  expect(found('xyzzy')).toEqual([]);
});

test("the words' own language comes first", () => {
  expect(found('pan', 'en')[0]).toBe('🥘');
  expect(found('pan', 'es')[0]).toBe('🍞');
});

test('a room takes every picture on offer, and none is too new for an old phone', () => {
  expect(all.filter(({ emoji }) => !isPicture(emoji))).toEqual([]);
  expect(all.filter(({ emoji }) => ['🦷', '🦥', '🪴', '🇧🇷'].includes(emoji))).toEqual([]);
});
