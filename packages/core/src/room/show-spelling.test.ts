import { expect, test } from 'vitest';
import { HOST, lexicon, SPECTATOR, Table } from '../../test/table';

const maca = { word: 'maca', answer: 'maçã' };

/** A lesson at its first reveal, after each pupil has made these guesses. */
function lesson(guesses, ownLexicon) {
  const settings = { kind: 'classroom', accents: 'count', words: ['maçã', 'gelo'] };
  const table = new Table(settings, ownLexicon);
  const pupils = guesses.map(() => table.sit('Ana'));
  table.host('start');
  pupils.forEach((pupil, index) => table.guess(pupil, ...guesses[index]));
  expect(table.view(HOST).host.teacher.misspellings).toBeUndefined();
  expect(table.host('show-spelling', { spelling: maca }).error.code).toBe('wrong-phase');
  table.host('end');
  return table;
}

test('a teacher’s pick is the only unknown word that the class sees, until the next round', () => {
  const table = lesson([['maça', 'xyzw', 'maca'], ['maca']]);
  const projector = table.follow(SPECTATOR);
  expect(table.view(HOST).host.teacher.misspellings).toEqual([
    { ...maca, count: 2 },
    { word: 'maça', answer: 'maçã', count: 1 },
  ]);
  table.host('show-spelling', { spelling: maca });
  expect(projector.view.room.shownSpelling).toEqual(maca);
  expect(projector.view.players.map(({ words }) => words)).toEqual([[null, null, null], [null]]);
  table.host('show-spelling', { spelling: null });
  expect(projector.view.room.shownSpelling).toBeUndefined();

  table.host('show-spelling', { spelling: maca });
  table.host('next');
  expect(projector.view.room.shownSpelling).toBeUndefined();
  table.host('end');
  const late = table.host('show-spelling', { round: 1, spelling: maca });
  expect(late.error.code).toBe('round-closed');
});

test('nothing but a wrong spelling on offer can be shown', () => {
  const table = lesson([['xyzw', 'maca']]);
  for (const spelling of [
    { word: 'xyzw', answer: 'maçã' },
    { word: 'maca', answer: 'gelo' },
  ]) {
    expect(table.host('show-spelling', { spelling }).error.code).toBe('bad-word');
  }
});

test('a rude guess is not offered', () => {
  const table = lesson([['masã']], { ...lexicon, isRudeGuess: (key) => key === 'masa' });
  expect(table.view(HOST).host.teacher.misspellings).toBeUndefined();
});
