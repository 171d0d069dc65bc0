import { expect, test } from 'vitest';
import { standings, tieBreaksAt } from '../ranking';

const player = (name, points, guesses, timeMs, more = {}) => ({
  name,
  score: { solved: 1, points, guesses, timeMs },
  ...more,
});
function reasons(mode, ...players) {
  const places = standings(players, mode);
  return places.map(({ rank, player }, at) =>
    [rank, player.name, ...tieBreaksAt(places, at, mode)].join(' '),
  );
}

test('players with equal points are told what set them apart, and nobody else is', () => {
  expect(
    reasons(
      'race',
      player('Ana', 1296, 7, 9000),
      player('Bia', 1296, 7, 8000),
      player('Caio', 1296, 7, 8000),
      player('Davi', 1296, 8, 1000),
      player('Eva', 40, 6, 1000),
    ),
  ).toEqual(['1 Bia timeMs', '1 Caio timeMs', '3 Ana guesses timeMs', '4 Davi guesses', '5 Eva']);
});

test('equal points need no reason where the mode decides by something else first', () => {
  const out = { outAfter: 1 };
  expect(
    reasons(
      'survival',
      player('Ana', 595, 2, 10, out),
      player('Bia', 595, 9, 90),
      player('Caio', 595, 8, 20, out),
    ),
  ).toEqual(['1 Bia', '2 Ana', '2 Caio']);
});
