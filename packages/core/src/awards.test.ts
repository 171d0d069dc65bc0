import { expect, test } from 'vitest';
import { awardsFor } from './awards';

const showing = (playerId, ranks, more = {}) => ({
  playerId,
  ranks,
  points: [],
  solvesMs: [],
  guesses: [],
  ...more,
});
const guessing = (skill, luck, count = 3) => ({ guesses: Array(count).fill({ skill, luck }) });
const podium = [1, 2, 3].map((rank) => showing(`top${rank}`, [rank, rank]));
const given = (...showings) => awardsFor(showings).map((award) => Object.values(award).join(' '));

test('each award goes to the best figure, and four at most are given', () => {
  expect(
    given(
      ...podium,
      showing('ana', [9, 4]),
      showing('bia', [8, 5], guessing(80, 50)),
      showing('caio', [5, 6], guessing(91, 50)),
      showing('davi', [6, 7], guessing(40, 77)),
      showing('eva', [7, 8], { points: [10, 900, 310] }),
      showing('lu', [4, 9], { solvesMs: [5000] }),
    ),
  ).toEqual(['comeback ana 5', 'sharpest caio 91', 'luckiest davi 77', 'improved eva 300']);
});

test('those off the podium are served first, and nobody twice', () => {
  const [, ...others] = podium;
  expect(
    given(
      showing('winner', [1, 1], guessing(99, 99)),
      ...others,
      showing('ana', [4, 4], guessing(75, 60)),
    ),
  ).toEqual(['sharpest ana 75', 'luckiest winner 99']);
});

test('the quickest solve takes a place that is left, and a tie goes to the better rank', () => {
  expect(
    given(
      showing('ana', [2], { solvesMs: [9000, 4200] }),
      showing('bia', [1], { solvesMs: [4200] }),
      showing('caio', [3], { solvesMs: [8000] }),
    ),
  ).toEqual(['quickest bia 5']);
});

test('nobody is praised for a poor figure, for two guesses, or for playing alone', () => {
  expect(
    given(
      showing('ana', [2, 1], { ...guessing(69, 54), points: [400, 449] }),
      showing('bia', [1, 2], { ...guessing(100, 100, 2), points: [500] }),
    ),
  ).toEqual([]);
  expect(given(showing('ana', [1], guessing(100, 100)))).toEqual([]);
});
