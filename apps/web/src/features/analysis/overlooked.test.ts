import { expect, test } from 'vitest';
import { overlooked } from './overlooked';

const row = { board: 0, ignored: [{ rule: 'at-most', letter: 'c', count: 0 }] };

test('an ignored hint is held against a weak or unjudged guess, and never against a good one', () => {
  expect(overlooked({ ...row, skill: 98 })).toEqual([]);
  expect(overlooked({ ...row, skill: 60 })).toEqual(row.ignored);
  expect(overlooked(row)).toEqual(row.ignored);
});
