import { expect, test } from 'vitest';
import { takePress } from './second-press';

const BOX = { left: 0, top: 0, right: 100, bottom: 40 };
const BESIDE = { ...BOX, left: 101, right: 200 };
const point = { x: 98, y: 20 };

let start = 0;
/** Which of these presses count, each given as its time, its meaning and its control's box. */
function taken(...presses) {
  start += 10_000;
  return presses.map(([ms, meaning, box]) =>
    takePress({ at: start + ms, meaning, point: box && point }, box),
  );
}

test('what comes under the finger cannot be pressed until a moment has passed', () => {
  const presses = taken([0, 'start', BOX], [200, 'pause', BOX], [900, 'pause', BOX]);
  expect(presses).toEqual([true, false, true]);
});

test('the same thing can be pressed again at once, and so can its neighbour', () => {
  expect(taken([0, 'a', BOX], [90, 'a', BOX], [180, 's', BESIDE])).toEqual([true, true, true]);
});

test('a key that has changed its meaning waits too', () => {
  expect(taken([0, 'end'], [200, 'next'], [400, 'next'])).toEqual([true, false, false]);
});
