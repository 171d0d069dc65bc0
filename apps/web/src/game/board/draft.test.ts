import { expect, test } from 'vitest';
import { emptyDraft, eraseLetter, moveCursor, typeLetter } from './draft';

const typed = (text, draft = emptyDraft(5)) => [...text].reduce(typeLetter, draft);
const shown = (draft) => draft.letters.map((letter) => letter || '_').join('');

test('a full row takes no more letters', () => {
  expect(shown(typed('cordas'))).toBe('corda');
});

test('a tapped tile is replaced, and the rest stay', () => {
  expect(shown(typed('bx', moveCursor(typed('corda'), 0)))).toBe('borda');
});

test('typing skips filled tiles and comes back to empty ones', () => {
  expect(shown(typed('rdaco', moveCursor(emptyDraft(5), 2)))).toBe('corda');
});

test('erasing empties the tile at the cursor, else the one before', () => {
  expect(shown(eraseLetter(typed('cor')))).toBe('co___');
  expect(shown(eraseLetter(typed('corda')))).toBe('cord_');
  expect(shown(eraseLetter(moveCursor(typed('corda'), 1)))).toBe('c_rda');
  expect(eraseLetter(emptyDraft(5))).toEqual(emptyDraft(5));
});
