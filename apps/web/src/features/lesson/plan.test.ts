import { expect, test } from 'vitest';
import { planOf, toSettings, withSettings, withSource } from './plan';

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
