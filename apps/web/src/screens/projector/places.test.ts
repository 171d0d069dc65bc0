import { expect, test } from 'vitest';
import { keepPlaces, withoutTheLast } from './places';

test('a new leader takes the place of whoever drops out, and nobody else moves', () => {
  expect(keepPlaces(['a', 'b', 'c'], ['d', 'c', 'a'])).toEqual(['a', 'd', 'c']);
  expect(keepPlaces(['a', 'b'], ['c', 'b', 'a'])).toEqual(['a', 'b', 'c']);
  expect(keepPlaces(['a', 'b', 'c'], ['a', 'c'])).toEqual(['a', 'c']);
});

test.each([
  [
    [1, 2, 3],
    [1, 2],
  ],
  [[1, 2, 2, null], [1]],
  [
    [1, 1],
    [1, 1],
  ],
  [[1], [1]],
])('the last place is never shown, unless it is also the first: %j', (ranks, shown) => {
  const entries = ranks.map((rank) => ({ rank, points: 100 }));
  expect(withoutTheLast(entries).map(({ rank }) => rank)).toEqual(shown);
});
