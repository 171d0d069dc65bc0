import { cpSync } from 'node:fs';
import { createDesk, syncDesk } from '@letreiro/client';
import { DESK_LIMITS } from '@letreiro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inMemory } from '../../web/src/features/desk/contents';
import { synchronise } from '../../web/src/features/desk/sync';
import released from './fixtures/released-browser.json';
import { scratchFolder, startTestServer } from './support/server';
import { resultOf } from './support/wire';

/** A new desk, and a way to tie devices to it that run the pages' own merging. */
async function openDesk(server) {
  const { url } = server ?? (await startTestServer());
  const { key } = await createDesk(url);
  function device(held = {}) {
    const stores = new Map(Object.entries(structuredClone({ ...held, desk: { key, agreed: {} } })));
    return {
      stores,
      sync: async (at = url) => resultOf(await synchronise(at, inMemory(stores))),
      edit: (name, change) => stores.set(name, change(stores.get(name) ?? [])),
      holds: () => ({ ...Object.fromEntries(stores), desk: undefined }),
    };
  }
  return { url, key, device };
}

async function settle(...devices) {
  for (const device of [...devices, ...devices]) expect(await device.sync()).toBe('ok');
}

/** Two devices that are in step. */
async function pair(held) {
  const { device } = await openDesk();
  const [a, b] = [device(held), device()];
  await settle(a, b);
  return [a, b];
}

const list = (name, word = name) => ({ name, entries: [{ word }] });
const save = (device, saved) =>
  device.edit('word-lists', (lists) => [saved, ...lists.filter(({ name }) => name !== saved.name)]);
const drop = (device, dropped) =>
  device.edit('word-lists', (lists) => lists.filter(({ name }) => name !== dropped));
const listsOn = (device) =>
  Object.fromEntries(
    (device.stores.get('word-lists') ?? []).map(({ name, entries }) => [name, entries[0].word]),
  );

test('what the released pages stored moves in whole, and stays as it was', async () => {
  const [a, b] = await pair({ ...released, 'pending-guesses:token': [{ word: 'corda' }] });
  expect(b.holds()).toEqual(released);
  expect(a.holds()).toMatchObject(released);
});

test('what two devices did while offline is all there after, deletions too', async () => {
  const [a, b] = await pair({ 'word-lists': ['one', 'two', 'three', 'four'].map((n) => list(n)) });
  drop(a, 'one');
  save(a, list('from a'));
  save(b, list('from b'));
  save(a, list('two', 'by a'));
  save(b, list('two', 'by b'));
  drop(a, 'three');
  save(b, list('three', 'rescued by b'));
  save(a, list('four', 'rescued by a'));
  drop(b, 'four');
  a.stores.set('daily-results:en:1', { '2026-01-01': 0, '2026-01-02': 4 });
  b.stores.set('daily-results:en:1', { '2026-01-01': 1, '2026-01-03': 5 });
  await settle(a, b);
  for (const device of [a, b]) {
    expect(listsOn(device)).toEqual({
      'from a': 'from a',
      'from b': 'from b',
      two: 'by a',
      'two (2)': 'by b',
      three: 'rescued by b',
      four: 'rescued by a',
    });
    expect(device.stores.get('daily-results:en:1')).toEqual({
      '2026-01-01': 0,
      '2026-01-02': 4,
      '2026-01-03': 5,
    });
  }
});

test('opening a class on one device does not undo its new name or token from another', async () => {
  const club = { id: 'c', kind: 'class', name: '7º B', ownerToken: 'old', usedAt: 1 };
  const [a, b] = await pair({ clubs: [club] });
  a.stores.set('clubs', [{ ...club, name: '8º B', ownerToken: 'new' }]);
  b.stores.set('clubs', [{ ...club, usedAt: 2 }]);
  await settle(a, b);
  for (const { stores } of [a, b]) {
    expect(stores.get('clubs')).toEqual([{ ...club, name: '8º B', ownerToken: 'new', usedAt: 2 }]);
  }
});

test('each device keeps its own seat in a room, its draft and its theme', async () => {
  const [a, b] = await pair({ theme: 'dark' });
  const own = (who) => ({
    seats: [{ code: 'CDFGHJ', token: who }],
    'word-list-draft': { typed: who },
  });
  for (const [device, who] of [
    [a, 'a'],
    [b, 'b'],
  ]) {
    for (const [name, value] of Object.entries(own(who))) device.stores.set(name, value);
  }
  b.stores.set('theme', 'light');
  await settle(a, b);
  expect(a.holds()).toEqual({ ...own('a'), theme: 'dark' });
  expect(b.holds()).toEqual({ ...own('b'), theme: 'light' });
  b.stores.set('seats', []);
  await settle(b, a);
  expect(a.stores.get('seats')).toEqual(own('a').seats);
});

test('a damaged store is fetched again, and deletes nothing', async () => {
  const [a, b] = await pair({ 'word-lists': [list('one')] });
  a.stores.set('word-lists', 'damaged');
  await settle(a, b);
  expect([a, b].map(listsOn)).toEqual([{ one: 'one' }, { one: 'one' }]);
});

test('a server that is restored from a backup gets back what it lost', async () => {
  const server = await startTestServer();
  const { device } = await openDesk(server);
  const [a, b] = [device({ 'word-lists': [list('early')] }), device()];
  await a.sync();
  const dataFolder = scratchFolder();
  await server.stop();
  cpSync(server.dataFolder, dataFolder, { recursive: true });
  await server.restart();
  save(a, list('late'));
  await a.sync();
  const { url } = await startTestServer({ dataFolder });
  save(b, list('after'));
  for (const each of [b, a, b]) expect(await each.sync(url)).toBe('ok');
  for (const each of [a, b]) {
    expect(Object.keys(listsOn(each)).sort()).toEqual(['after', 'early', 'late']);
  }
});

test('a full browser moves in; an item that is too large, or unknown, holds nothing up', async () => {
  const { url, key, device } = await openDesk();
  const foreign = [
    { name: 'of-a-newer-page x', value: '1' },
    { name: 'word-lists broken', value: '{' },
  ];
  await syncDesk(url, key, { since: (await syncDesk(url, key)).version, items: foreign });
  const lists = Array.from({ length: 30 }, (_, at) => list(`${at}`, 'ç'.repeat(100_000)));
  const huge = list('huge', 'a'.repeat(DESK_LIMITS.valueLength));
  const [a, b] = [device({ 'word-lists': [huge, ...lists] }), device()];
  expect([await a.sync(), await b.sync()]).toEqual(['too-large', 'ok']);
  expect(b.holds()).toEqual({ 'word-lists': lists });
  expect((await syncDesk(url, key)).items.slice(0, 2)).toEqual(foreign);
});

test('three devices end up alike, and lose only what someone who saw it replaced or deleted', async () => {
  const server = await startTestServer();
  const step = fc.tuple(
    fc.nat(2),
    fc.constantFrom('save', 'save', 'drop', 'sync', 'sync', 'race', 'lose-reply'),
    fc.constantFrom('x', 'y', 'x (2)'),
  );
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 15, maxLength: 25 }),
    async (steps) => {
      const { device } = await openDesk(server);
      const devices = [device(), device(), device()];
      const unreplaced = new Set();
      for (const [at, [who, what, name]] of steps.entries()) {
        const one = devices[who];
        const tie = one.stores.get('desk');
        if (what === 'save' || what === 'drop') unreplaced.delete(listsOn(one)[name]);
        if (what === 'save') {
          save(one, list(name, `word ${at}`));
          unreplaced.add(`word ${at}`);
        } else if (what === 'drop') drop(one, name);
        else
          await Promise.all(
            (what === 'race' ? [...devices, one] : [one]).map(({ sync }) => sync()),
          );
        if (what === 'lose-reply') one.stores.set('desk', tie);
      }
      await settle(...devices);
      const [first, ...others] = devices.map(listsOn);
      expect(others).toEqual([first, first]);
      expect(Object.values(first)).toEqual(expect.arrayContaining([...unreplaced]));
    },
  );
  await fc.assert(property, { seed: 15, numRuns: 25 });
});
