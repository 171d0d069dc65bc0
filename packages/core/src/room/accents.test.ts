import { expect, test } from 'vitest';
import { lexicon, match, Table } from '../../test/table';
import { markSpelling, pointsFor } from '..';
import { botMoves, botSpelling, hostView, nearlySolved } from '.';

const spelling = (settings) => match({ accents: 'count', anyGuess: true, ...settings }, 'Ana');

test.each([
  ['maca', 'maçã', 'pt-BR', 'ccnn'],
  ['MAÇÃ', 'maçã', 'pt-BR', 'cccc'],
  ['maçã'.normalize('NFD'), 'maçã', 'pt-BR', 'cccc'],
  ['maçã', 'maca', 'pt-BR', 'ccnn'],
  ['vovó', 'vovô', 'pt-BR', 'cccn'],
  ['ação', 'caos', 'pt-BR', 'ppap'],
  ['paodelo', 'pão de ló', 'pt-BR', 'cnccccn'],
  ['nino', 'niño', 'es', 'ccac'],
  ['pinguino', 'pingüino', 'es', 'ccccnccc'],
])('%s against %s in %s is %s', (guess, answer, language, marks) => {
  expect(markSpelling(guess, answer, language)).toBe(marks);
});

test('only the whole spelling solves, and each guess shows as typed', () => {
  const [table, ana] = spelling({ words: ['maçã'] });
  expect(table.guess(ana, 'MACA')).toMatchObject({ word: 'maca', marks: ['ccnn'] });
  expect(table.guess(ana, 'maca').error.code).toBe('already-guessed');
  expect(table.guess(ana, 'máça')).toMatchObject({ word: 'máça', marks: ['cncn'] });
  expect(table.view(ana).me.play.result).toBeFalsy();
  expect(table.guess(ana, 'maçã')).toMatchObject({ word: 'maçã', marks: ['cccc'] });
  expect(table.view(ana).me.play.result).toMatchObject({ solved: true, guesses: 3 });
});

test('a guess is valid by its plain letters, and is not given the dictionary’s accents', () => {
  const [table, ana] = spelling({ words: ['corda'], anyGuess: false });
  expect(table.guess(ana, 'salao').word).toBe('salao');
  expect(table.guess(ana, 'sálão').word).toBe('sálão');
  expect(table.guess(ana, 'çxxrã').error.code).toBe('not-a-word');
});

test('a refused spelling leaves the teacher’s list once it is accepted', () => {
  const [table, ana] = spelling({ kind: 'classroom', words: ['corda'], anyGuess: false });
  const refused = () => hostView(table.room).teacher.refused;
  table.guess(ana, 'çxxrã');
  expect(refused()).toEqual([{ word: 'çxxrã', count: 1 }]);
  table.host('accept-word', { word: 'çxxrã' });
  expect(refused()).toEqual([]);
  expect(table.guess(ana, 'çxxrã').ok).toBe(true);
});

test('words that differ in an accent alone are two words where accents count', () => {
  const [table, ana] = spelling({ words: ['vovó', 'vovô'], boards: 2 });
  expect(table.guess(ana, 'vovô')).toMatchObject({ word: 'vovô', marks: ['cccn', 'cccc'] });
  expect(table.guess(ana, 'vovó').marks).toEqual(['cccc', '']);
});

test.each([
  ['hard', 'maça', 'maca', { rule: 'stays', letter: 'ç', position: 2 }],
  ['hard', 'maca', 'mala', { rule: 'stays', letter: 'c', position: 2 }],
  ['hard', 'maca', 'maça', undefined],
  ['strict', 'maca', 'maça', { rule: 'not-here', letter: 'a', position: 3 }],
  ['strict', 'maca', 'maçá', undefined],
  ['strict', 'maca', 'maçã', undefined],
])('in %s mode, after %s, %s breaks %j', (strictness, first, second, hint) => {
  const [table, ana] = spelling({ words: ['maçã'], strictness });
  expect(table.guess(ana, first, second).error).toEqual(hint && { code: 'breaks-hint', hint });
});

test('in an unsolved word, a near letter earns half of a correct one', () => {
  expect(pointsFor([['ccaa']], 0, 0)).toBe(25);
  expect(pointsFor([['ccnn']], 0, 0)).toBe(37);
  expect(pointsFor([['ccnn'], ['acca']], 0, 0)).toBe(43);
});

test('until a letter is in its place, nothing that a player gets depends on the answer’s accents', () => {
  const [spelt, plain] = ['maçã', 'maca'].map((word) => {
    const [table, ana] = spelling({ words: [word], anyGuess: false, strictness: 'strict' });
    const { heard } = table.follow(ana);
    table.room.acceptedKeys.add('acao').add('acam');
    return [['açõx', 'ação', 'acam', 'açam'].map((guess) => table.guess(ana, guess)), heard];
  });
  expect(spelt[0].map(({ ok }) => ok)).toEqual([false, true, false, false]);
  expect(spelt).toEqual(plain);
});

test.each(['free', 'hard', 'strict'])('a bot mends its accents, in %s play', (strictness) => {
  const table = new Table({ accents: 'count', words: ['sabiã'], strictness });
  const { playerId } = table.host('add-bot', { level: 'easy' });
  table.host('start');
  for (let move; (move = botMoves(table.room)[0]);) {
    const word = botSpelling(nearlySolved(move) ?? 'sabia', move, table.room.settings, lexicon);
    expect(table.guess({ seat: playerId }, word).ok).toBe(true);
  }
  expect(table.view().players[0].words).toEqual(['sabia', 'sabiá', 'sabiâ', 'sabiã']);
});
