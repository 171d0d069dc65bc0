import { DEFAULT_SETTINGS, NO_SCORE } from '@letreiro/core';
import { expect, test } from 'vitest';
import { nearest, rivalsOf } from './rivals';

const players = [100, 900, 500, 400, 600, 0].map((points) => ({
  id: String(points),
  name: String(points),
  score: { ...NO_SCORE, points },
  watching: points === 0,
}));
const rivals = (playerId) =>
  rivalsOf({ room: { settings: DEFAULT_SETTINGS }, players, me: { playerId } });
const ids = (list) => list.map(({ id }) => id);

test('rivals are the other players, nearest in the standings first', () => {
  expect(ids(rivals('500'))).toEqual(['600', '400', '900', '100']);
  expect(ids(rivals('900'))).toEqual(['600', '500', '400', '100']);
});

test('the nearest rivals are shown in the order in which they joined', () => {
  expect(ids(nearest(rivals('500'), 2, players))).toEqual(['400', '600']);
});
