import { gapsOf } from '@letreiro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitBoards, range, wrap } from './layout';

test('a term breaks at its gaps', () => {
  expect(wrap(15, gapsOf('cadeia alimentar'), 10)).toEqual([range(6), range(9, 6)]);
});

test('wrapping keeps every letter once, in order, within the limit', () => {
  const terms = fc.stringMatching(/^[a-z]{1,12}([ -][a-z]{1,6}){0,3}$/);
  fc.assert(
    fc.property(terms, fc.integer({ min: 4, max: 20 }), (term, limit) => {
      const length = term.replace(/[ -]/g, '').length;
      const lines = wrap(length, gapsOf(term), limit);
      expect(lines.flat()).toEqual(range(length));
      expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(limit);
    }),
  );
});

test.each(range(18, 3))('a word of %i letters stays legible on the smallest phone', (length) => {
  const layout = fitBoards({ length, gaps: [], tries: 6, boards: 1 }, 314, 290);
  expect(layout.font).toBeGreaterThanOrEqual(14);
  expect(layout.lines[0].length * (layout.tileWidth + layout.spacing)).toBeLessThan(314);
  expect(6 * layout.lines.length * (layout.tileHeight + layout.spacing)).toBeLessThan(290);
});

test('four boards stand in a line on a laptop and in a square on a tall phone', () => {
  const shape = { length: 5, gaps: [], tries: 9, boards: 4 };
  expect(fitBoards(shape, 830, 480).columns).toBe(4);
  expect(fitBoards(shape, 384, 560).columns).toBe(2);
});
