import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findConflict, reconcile } from './conflicts';
import { MODE_NAMES } from './modes';
import { BOARD_COUNTS, DEFAULT_SETTINGS } from './settings';
import { STRICTNESS } from './strictness';

const classroom = (settings = {}) => ({ ...DEFAULT_SETTINGS, kind: 'classroom', ...settings });

test('the latest choice stands, and the earlier ones give way', () => {
  expect(reconcile(classroom({ mode: 'survival', strictness: 'hard' }), { boards: 2 })).toEqual({
    boards: 2,
    mode: 'race',
    strictness: 'free',
  });
  expect(reconcile(classroom({ boards: 4, roundSeconds: null }), { mode: 'sprint' })).toEqual({
    mode: 'sprint',
    boards: 1,
    roundSeconds: 180,
  });
});

test('a choice that nothing can make room for is not offered', () => {
  expect(reconcile(classroom({ mode: 'sprint' }), { roundSeconds: null })).toBeNull();
  expect(reconcile(classroom(), { cipher: true })).toBeNull();
  expect(reconcile(classroom({ sharedBoard: true, teams: 2 }), { boards: 2 })).toBeNull();
  expect(reconcile(DEFAULT_SETTINGS, { sharedBoard: true })).toBeNull();
});

test('no series of choices that a form offers leads to settings that the server refuses', () => {
  const choices = Object.entries({
    mode: MODE_NAMES,
    boards: BOARD_COUNTS,
    strictness: STRICTNESS,
    roundSeconds: [60, null],
    teams: [0, 3],
    ownWords: [true, false],
    cipher: [true, false],
    firstLetter: [true, false],
    readAloud: [true, false],
    dictation: [true, false],
    sharedBoard: [true, false],
  }).flatMap(([name, values]) => values.map((value) => ({ [name]: value })));
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...choices)), (series) => {
      let settings = classroom();
      for (const choice of series) settings = { ...settings, ...reconcile(settings, choice) };
      expect(findConflict(settings, [])).toBeUndefined();
    }),
  );
});
