import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { EMPTY, PAGE } from '../../src/store/log';

export const HOUR = 3_600_000;
export const entry = (id) => ({ id, body: `{"text":"${id} é “ação” 🎉"}` });
export const headOf = (entries) => ({ length: entries.length, id: entries.at(-1).id });
const [a, b, c, d] = ['a', 'ab', 'c', 'd'].map(entry);

/** What every store promises. `open` gives a store that is closed after the test. */
export function logContract(open) {
  async function withRoom(entries, keepMs = HOUR) {
    const [store, code] = [await open(), randomUUID()];
    const log = store.log('room');
    expect(await log.append(code, EMPTY, entries, keepMs)).toBe('stored');
    return { store, log, code };
  }

  test('entries are read back in order, from any head, and in their own room only', async () => {
    const { log, code } = await withRoom([a]);
    expect(await log.append(code, headOf([a]), [b, c], HOUR)).toBe('stored');
    expect(await log.read(code, EMPTY)).toEqual([a, b, c]);
    expect(await log.read(code, headOf([a]))).toEqual([b, c]);
    expect(await log.read(code, headOf([a, b, c]))).toEqual([]);
    expect(await log.read(randomUUID(), EMPTY)).toEqual([]);
  });

  test('a long log is read a page or an entry at a time', async () => {
    const entries = Array.from({ length: 2 * PAGE }, (_, index) => entry(`e${index}`));
    const { log, code } = await withRoom(entries);
    expect(await log.read(code, EMPTY, 2)).toEqual(entries.slice(0, 2));
    expect(await log.read(code, headOf(entries.slice(0, 2)), 3)).toEqual(entries.slice(2, 5));
    const missed = await log.append(code, headOf(entries.slice(0, 1)), [a], HOUR);
    expect(missed).toEqual(entries.slice(1, PAGE + 1));
    expect(await log.at(code, 7)).toEqual(entries[7]);
    expect(await log.at(code, entries.length)).toBeUndefined();
    await log.delete(code);
    expect([await log.at(code, 0), await log.last(code)]).toEqual([undefined, undefined]);
    expect(await log.append(code, EMPTY, [a], HOUR)).toBe('stored');
  });

  test.each([
    ['replaced', (log, code) => log.replace(code, headOf([a, b]), [c, d], HOUR)],
    ['deleted', (log, code) => log.delete(code)],
  ])('a checkpoint goes when its log is %s, and a late one is not kept', async (_, change) => {
    const { log, code } = await withRoom([a, b]);
    const bytes = Buffer.from([0, 10, 255, 128]);
    await log.saveCheckpoint(code, headOf([a]), bytes);
    expect(await log.checkpoint(code)).toEqual(bytes);
    await change(log, code);
    expect(await log.checkpoint(code)).toBeUndefined();
    await log.saveCheckpoint(code, headOf([a]), bytes);
    expect(await log.checkpoint(code)).toBeUndefined();
  });

  test('a store tells how much it holds', async () => {
    const { store, log, code } = await withRoom([a]);
    const before = await store.space();
    await log.append(code, headOf([a]), [{ id: 'b', body: 'x'.repeat(4_000_000) }], HOUR);
    const { used, free } = await store.space();
    expect(used - before.used).toBeGreaterThan(2_000_000);
    expect(free).toBeGreaterThan(0);
  });

  test('an append at an old head stores nothing and returns what was missed', async () => {
    const { log, code } = await withRoom([a, b]);
    expect(await log.append(code, headOf([a]), [c, d], HOUR)).toEqual([b]);
    expect(await log.append(code, EMPTY, [c], HOUR)).toEqual([a, b]);
    expect(await log.read(code, EMPTY)).toEqual([a, b]);
  });

  test('another history is told apart, even one of the same length', async () => {
    const { log, code } = await withRoom([a, b]);
    for (const head of [headOf([a, c]), headOf([c]), headOf([a, b, c])]) {
      expect(await log.read(code, head)).toBe('diverged');
      expect(await log.append(code, head, [d], HOUR)).toBe('diverged');
    }
  });

  test('of many appends at one head, exactly one is stored', async () => {
    const { log, code } = await withRoom([a]);
    const rivals = Array.from({ length: 50 }, (_, index) => entry(`rival${index}`));
    const outcomes = await Promise.all(
      rivals.map((rival) => log.append(code, headOf([a]), [rival], HOUR)),
    );
    const winners = rivals.filter((_, index) => outcomes[index] === 'stored');
    expect(winners).toHaveLength(1);
    expect(await log.read(code, EMPTY)).toEqual([a, ...winners]);
  });

  test('a guess from every seat of the largest room fits in one append', async () => {
    const entries = Array.from({ length: 2000 }, (_, index) => entry(`e${index}`));
    const { log, code } = await withRoom(entries);
    expect(await log.read(code, EMPTY)).toEqual(entries);
  });

  test('a deleted room is gone, and a late append does not bring it back', async () => {
    const { log, code } = await withRoom([a]);
    await log.delete(code);
    expect(await log.append(code, headOf([a]), [b], HOUR)).toBe('diverged');
    expect(await log.read(code, EMPTY)).toEqual([]);
  });

  test('a log is replaced whole, however long, and only at its head', async () => {
    const { log, code } = await withRoom([a, b]);
    const long = Array.from({ length: 9000 }, (_, index) => entry(`e${index}`));
    expect(await log.replace(code, headOf([a]), [c], HOUR)).toBe(false);
    expect(await log.last(code)).toEqual(b);
    expect(await log.replace(code, headOf([a, b]), long, HOUR)).toBe(true);
    expect(await log.read(code, EMPTY)).toEqual(long);
    expect(await log.read(code, headOf([a, b]))).toBe('diverged');
    expect(await log.replace(code, headOf(long), [c], 1)).toBe(true);
    await expect.poll(() => log.last(code)).toBeUndefined();
    expect(await log.replace(code, headOf([c]), [d], HOUR)).toBe(false);
  });

  test('the last append says how long the whole room is kept', async () => {
    const { log, code } = await withRoom([a]);
    await log.append(code, headOf([a]), [b], 1);
    await expect.poll(() => log.read(code, EMPTY)).toEqual([]);
    expect(await log.append(code, headOf([a, b]), [c], HOUR)).toBe('diverged');
  });

  test('subjects do not share their ids, not even an id that looks like a key', async () => {
    const { store, log, code } = await withRoom([a]);
    const clubs = store.log('club');
    expect(await clubs.append(code, EMPTY, [b], HOUR)).toBe('stored');
    expect(await store.log('desk').read(code, EMPTY)).toEqual([]);
    expect(await log.read(`club:${code}`, EMPTY)).toEqual([]);
    await log.delete(code);
    expect(await clubs.read(code, EMPTY)).toEqual([b]);
  });

  test("the first to claim a day decides that day's words", async () => {
    const [{ claims }, series] = [await open(), randomUUID()];
    const first = { day: '2026-01-01', answers: ['barão', 'corda'] };
    expect(await claims.dailyWords(series)).toEqual([]);
    expect(await claims.claimDay(series, first)).toEqual(first);
    expect(await claims.claimDay(series, { ...first, answers: ['cabra'] })).toEqual(first);
    expect(await claims.dailyWords(series)).toEqual([first]);
  });

  test('rooms and the secret outlast the server, and a closed store answers nothing', async () => {
    const { store, code } = await withRoom([a]);
    const secret = await store.claims.secret();
    await store.ping();
    await store.close();
    await expect(store.ping()).rejects.toThrow();
    const next = await open();
    expect(secret).toHaveLength(32);
    expect(await next.claims.secret()).toEqual(secret);
    expect(await next.log('room').read(code, EMPTY)).toEqual([a]);
  });
}
