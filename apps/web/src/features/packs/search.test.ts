import { expect, test } from 'vitest';
import { bestFor, findPacks } from './search';

const PACKS = [
  ['Bichos', 'Fugiram para o espaço', 'reading', [5, 7], 'first-words'],
  ['Acentos', 'Ache a sílaba forte', 'reading', [7, 12], 'spelling'],
  ['Espaço', 'A nave se perdeu', 'science', [10, 14], 'vocabulary'],
].map(([title, story, subject, ages, purpose]) => ({ title, story, subject, ages, purpose }));
const NAMES = { reading: 'Leitura', science: 'Ciências' };

const titles = (packs) => packs.map(({ title }) => title);
const find = (search) =>
  titles(findPacks(PACKS, { typed: '', subject: null, age: null, ...search }, NAMES));

test('an age finds the packs written for it, at either end of their range', () => {
  expect(find({ age: 7 })).toEqual(['Bichos', 'Acentos']);
  expect(find({ age: 10, subject: 'science' })).toEqual(['Espaço']);
});

test('typed letters match without accents or case, and titles come before stories', () => {
  expect(find({ typed: ' ESPAC' })).toEqual(['Espaço', 'Bichos']);
  expect(find({ typed: 'cienc nave' })).toEqual(['Espaço']);
  expect(find({ typed: '.*' })).toEqual([]);
});

test('the packs nearest to a purpose come first', () => {
  expect(titles(bestFor('competition', PACKS))).toEqual(['Espaço', 'Acentos', 'Bichos']);
});
