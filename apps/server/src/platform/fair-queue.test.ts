import { expect, test } from 'vitest';
import { FairQueue } from './fair-queue';

test('lanes take turns, each in its own order, and a full lane keeps no other out', async () => {
  const queue = new FairQueue({ capacity: 6, perLane: 3 });
  const ran = [];
  const ask = (name) => queue.run(name[0], async () => (ran.push(name), name));
  const answers = await Promise.all(['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1', 'd1'].map(ask));
  expect(answers).toEqual(['a1', 'a2', 'a3', 'busy', 'b1', 'b2', 'c1', 'busy']);
  expect(ran).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
  expect(await ask('d1')).toBe('d1');
});
