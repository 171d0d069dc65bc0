import { expect, test } from 'vitest';
import { forHomework, planOf, toSettings, withPurpose, withSettings, withSource } from './plan';

const words = [{ word: 'raiz', clue: 'prende a planta' }];

test('only the chosen source of words reaches the server', () => {
  const plan = planOf({ pack: 'space', cipher: true, rounds: 10 });
  expect(toSettings(plan, words)).toMatchObject({ pack: 'space', words: null, rounds: 10 });
  expect(toSettings(withSource(plan, 'own'), words)).toMatchObject({
    pack: null,
    words,
    rounds: undefined,
  });
  expect(toSettings(withSource(plan, 'dictionary'), words)).toMatchObject({
    pack: null,
    words: null,
    cipher: false,
    rounds: 3,
  });
});

test('a shared board overrides what it cannot go with, for as long as it is chosen', () => {
  const plan = planOf({ mode: 'sprint', ownWords: true, sharedBoard: true });
  expect(toSettings(plan, [])).toMatchObject({
    mode: 'race',
    ownWords: false,
    teams: 2,
    rounds: 3,
    roundSeconds: null,
  });
  expect(toSettings(withSettings(plan, { sharedBoard: false }), [])).toMatchObject({
    mode: 'sprint',
    ownWords: true,
    rounds: 50,
  });
});

test('a class vets names unless told not to, and plays part of a pack in random order', () => {
  const asked = (settings) => toSettings(planOf({ pack: 'space', ...settings }), []);
  expect(asked({ shuffle: false })).toMatchObject({ vetNames: true, shuffle: true, rounds: 6 });
  expect(asked({ boards: 2, vetNames: false })).toMatchObject({ vetNames: false, rounds: 3 });
});

test('a purpose replaces how words are played, and keeps the class and its own list', () => {
  const before = planOf({ label: '2º A', teams: 3, mode: 'sprint', boards: 2, words });
  const first = withPurpose(before, 'first-words');
  expect(toSettings(first, words)).toMatchObject({
    label: '2º A',
    teams: 3,
    words,
    firstLetter: true,
    readAloud: true,
    roundSeconds: null,
  });
  const spelling = withPurpose(first, 'spelling');
  expect(spelling.settings).toEqual({
    label: '2º A',
    teams: 3,
    accents: 'count',
    dictation: true,
    roundSeconds: null,
  });
  expect(withPurpose(spelling, 'vocabulary').settings).toEqual({ label: '2º A', teams: 3 });
});

test('a purpose that needs clues opens the packs', () => {
  const vocabulary = withPurpose(planOf({}), 'vocabulary');
  expect(vocabulary.source).toBe('pack');
  expect(withPurpose(vocabulary, 'competition').source).toBe('dictionary');
});

test('homework in spelling counts accents, and is never dictated', () => {
  const asked = toSettings(forHomework(withPurpose(planOf({ words }), 'spelling')), words);
  expect(asked.accents).toBe('count');
  expect(asked.dictation).toBeUndefined();
});
