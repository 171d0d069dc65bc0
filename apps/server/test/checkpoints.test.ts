import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLUED, play, steps } from '../../../packages/core/test/random-play';
import { Table } from '../../../packages/core/test/table';
import { decodeCheckpoint, encodeCheckpoint } from '../src/journal/checkpoint';
import { encodeEntry, History } from '../src/journal/history';
import { trusting } from '../src/platform/clock';
import { ROOM_FOLDING } from '../src/rooms/folding';
import { EMPTY } from '../src/store/log';
import { openSqliteStore } from '../src/store/sqlite/store';
import { entry, headOf, HOUR } from './support/log-contract';
import { scratchFolder } from './support/server';

const settings = fc.constantFrom(
  { rounds: 2, teams: 2 },
  { mode: 'sprint', rounds: 2 },
  { mode: 'survival', rounds: 2 },
  { rounds: 2, boards: 2 },
  { kind: 'classroom', words: CLUED, cipher: true, ownWords: true },
  { kind: 'classroom', teams: 3, sharedBoard: true, words: CLUED },
  { kind: 'challenge', rounds: 3, roundSeconds: 60 },
  { kind: 'homework', words: CLUED, closesAt: 1_300_000 },
);

test('a checkpoint taken anywhere, and the rest of the log, give the same room as the log alone', () => {
  fc.assert(
    fc.property(settings, steps, fc.nat(), (given, script, anywhere) => {
      const table = new Table(given);
      play(table, script);
      const entries = table.log.map(({ event, at }, n) =>
        encodeEntry({ n, at, events: [event], receipt: { key: `key ${n}` } }),
      );
      const cut = 1 + (anywhere % entries.length);
      const { folded } = new History(ROOM_FOLDING).read(entries.slice(0, cut));
      const restored = decodeCheckpoint(encodeCheckpoint(folded, 'code'), 'code');
      const resumed = new History(ROOM_FOLDING, restored).read(entries.slice(cut));
      expect(resumed.folded).toStrictEqual(new History(ROOM_FOLDING).read(entries).folded);
      for (const n of entries.keys()) expect(resumed.placesOf(`key ${n}`)).toEqual([n]);
    }),
    { numRuns: 40 },
  );
});

test('a state that would hold up other rooms gets no checkpoint', () => {
  const state = new Map(Array.from({ length: 100_000 }, (_, index) => [index, { index }]));
  expect(encodeCheckpoint({ state }, 'code')).toBeUndefined();
});

test('the sweep erases a log and its checkpoint when its last entry says, be that later or sooner', async () => {
  const [a, b] = ['a', 'b'].map(entry);
  const folder = scratchFolder();
  let now = 0;
  async function withLog(work) {
    const store = openSqliteStore(
      folder,
      trusting(() => now),
    );
    const result = await work(store.log('room'));
    await store.close();
    return result;
  }
  const hours = { later: [1, 3], sooner: [9, 1] };
  await withLog(async (log) => {
    for (const [id, [first, last]] of Object.entries(hours)) {
      await log.append(id, EMPTY, [a], first * HOUR);
      await log.append(id, headOf([a]), [b], last * HOUR);
      await log.saveCheckpoint(id, headOf([a]), Buffer.from(id));
    }
  });
  const left = async (log) =>
    (
      await Promise.all(Object.keys(hours).flatMap((id) => [log.at(id, 0), log.checkpoint(id)]))
    ).filter(Boolean);
  now = 2 * HOUR;
  await withLog((log) => expect.poll(() => left(log)).toEqual([a, Buffer.from('later')]));
  now = 4 * HOUR;
  await withLog((log) => expect.poll(() => left(log)).toEqual([]));
});
