import { expect, onTestFinished, test } from 'vitest';
import { readerThread } from './reader-thread';

test('uploads wait for a thread of their own, 32 at most', async () => {
  const reader = readerThread();
  onTestFinished(() => reader.close());
  const read = () => reader.run({ as: 'list', bytes: Buffer.from('corda'), language: 'pt-BR' });
  const list = { entries: [{ word: 'corda' }], skipped: [] };
  const crowd = await Promise.all(Array.from({ length: 33 }, read));
  expect(crowd).toMatchObject([...Array(32).fill(list), 'busy']);
  expect(await read()).toMatchObject(list);
});
