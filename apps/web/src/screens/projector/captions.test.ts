import { expect, test } from 'vitest';
import { captionOf, widthOf } from './captions';

function captions(names, ems) {
  const seats = names.map((name) => ({ name }));
  return seats.map((seat) => captionOf(seat, seats, ems));
}

test('a long word shrinks to fit, and a short one stays large', () => {
  const [long, short] = captions(['Diamantino', 'Lu'], 4);
  expect(long.text).toBe('Diamantino');
  expect(long.size * widthOf(long.text)).toBeCloseTo(4);
  expect(short).toEqual({ text: 'Lu', size: 0.9 });
});

test.each([
  [['Maria Eduarda Silva', 'Maria Eduarda Souza'], 4, ['Maria E. Silva', 'Maria E. Souza']],
  [['Maria Eduarda Silva', 'Maria Elisa Silva'], 4, ['Maria Eduarda Silva', 'Maria Elisa Silva']],
  [['Maria Eduarda Silva'], 8, ['Maria Eduarda Silva']],
])('%j in %i ems read %j', (names, ems, expected) => {
  expect(captions(names, ems).map(({ text }) => text)).toEqual(expected);
});
