import { fdatasync, fstatSync, statSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { trusting } from '../src/platform/clock';
import { EMPTY } from '../src/store/log';
import { openDatabase } from '../src/store/sqlite/driver';
import { openSqliteFolder } from '../src/store/sqlite/folder';
import { openSqliteStore } from '../src/store/sqlite/store';
import { checkpointWal, WAL_BYTES } from '../src/store/sqlite/wal';
import { createNetwork } from './simulation/network';
import { bytesUnder, keptLog } from './support/files';
import { entry, headOf, HOUR } from './support/log-contract';
import { scratchFolder } from './support/server';

// The real modules, watched on this thread.
vi.mock('../src/store/sqlite/folder', { spy: true });
vi.mock('../src/store/sqlite/wal', { spy: true });
vi.mock('node:fs', { spy: true });
vi.mock('node:fs/promises', { spy: true });

const KEPT = 720 * HOUR;
const [a, b] = ['a', 'b'].map(entry);

function open(folder = scratchFolder()) {
  let skipped = 0;
  const { lines, logger } = keptLog();
  const clock = trusting(() => Date.now() + skipped);
  const store = openSqliteStore(folder, clock, logger);
  onTestFinished(() => store.close());
  const { database, file } = openSqliteFolder.mock.results.at(-1).value;
  const skip = (ms) => void (skipped += ms);
  return { store, log: store.log('room'), folder, file, database, lines, skip };
}

/** Another connection, which sees only what is committed. */
function outsider(file) {
  const database = openDatabase(file);
  onTestFinished(() => database.close());
  const rooms = () => database.prepare('SELECT DISTINCT room FROM entries').all([]).length;
  return { exec: database.exec, rooms };
}

describe('commits', () => {
  const ROOMS = Array.from({ length: 20 }, (_, index) => `room${index}`);

  test('those of one turn share a transaction, and none is answered before it', async () => {
    const { log, file } = open();
    const { rooms } = outsider(file);
    const written = () => statSync(`${file}-wal`).size;
    await log.append('first', EMPTY, [a], KEPT);
    const ofOne = written();
    const seen = ROOMS.map((id) => log.append(id, EMPTY, [a], KEPT).then(rooms));
    expect(await Promise.all(seen)).toEqual(ROOMS.map(() => 21));
    expect(written()).toBeLessThanOrEqual(2 * ofOne);
  });

  test.each(['ABORT', 'ROLLBACK'])('one that fails with %s fails alone, and whole', async (how) => {
    const { log, database } = open();
    database.exec(`CREATE TRIGGER fault BEFORE INSERT ON entries
      WHEN new.room = 'room7' AND new.position = 1 BEGIN SELECT RAISE(${how}, 'A fault'); END`);
    const append = (id) => log.append(id, EMPTY, [a, b], KEPT).catch(({ message }) => message);
    const outcomes = await Promise.all([...ROOMS, 'room0'].map(append));
    expect(outcomes).toEqual([
      ...ROOMS.map((id) => (id === 'room7' ? 'A fault' : 'stored')),
      [a, b],
    ]);
    expect(await log.read('room7', EMPTY)).toEqual([]);
    expect(await log.read('room8', EMPTY)).toEqual([a, b]);
  });

  test('one is synced at the next tick, and an idle store is left alone', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const { store, log, file } = open();
    const wal = statSync(`${file}-wal`).ino;
    await store.claims.secret();
    fdatasync.mockClear();
    await log.append('room', EMPTY, [a], KEPT);
    vi.advanceTimersByTime(250);
    expect(fdatasync.mock.calls.map(([handle]) => fstatSync(handle).ino)).toEqual([wal]);
    await store.close();
    expect(fdatasync).toHaveBeenCalledOnce();
  });

  test('the write-ahead log is checkpointed on another thread, while they go on', async () => {
    const { log, file, lines } = open();
    checkpointWal.mockClear();
    const large = { id: 'large', body: 'x'.repeat(WAL_BYTES / 2) };
    for (const id of ['x', 'y', 'z']) await log.append(id, EMPTY, [large], KEPT);
    expect(statSync(file).size).toBeLessThan(WAL_BYTES / 2);
    const entries = [];
    while (statSync(`${file}-wal`).size > WAL_BYTES) {
      const next = entry(`e${entries.length}`);
      await log.append('room', entries.length > 0 ? headOf(entries) : EMPTY, [next], KEPT);
      entries.push(next);
      await new Promise((resolve) => setTimeout(resolve, 2));
    }
    expect(await log.read('room', EMPTY)).toEqual(entries);
    expect(statSync(file).size).toBeGreaterThan(WAL_BYTES);
    expect(checkpointWal).not.toHaveBeenCalled();
    expect(lines).toEqual([]);
  });
});

describe('deleted names', () => {
  const namesIn = (folder) => new Set(bytesUnder(folder).match(/Pupil\d+;/g));

  /** Rooms that are played side by side, and deleted in an order that makes SQLite move rows about. */
  async function withMostDeleted() {
    const opened = open();
    const { log } = opened;
    const { random } = createNetwork(1);
    const logs = new Map(Array.from({ length: 80 }, (_, index) => [`Pupil${index};`, []]));
    const play = (name) => {
      const entries = logs.get(name);
      const head = entries.length > 0 ? headOf(entries) : EMPTY;
      entries.push({
        id: `e${entries.length}`,
        body: `${name}${'-'.repeat(random() ** 3 * 1200)}`,
      });
      return log.append(name.slice(5), head, entries.slice(-1), KEPT);
    };
    const playAll = () => Promise.all([...logs.keys()].map(play));
    for (let turn = 0; turn < 30; turn++) await playAll();
    for (const name of [...logs.keys()].sort(() => random() - 0.5).slice(30)) {
      await log.delete(name.slice(5));
      logs.delete(name);
    }
    return { ...opened, logs, playAll };
  }

  test('leave the file within the day, while play and other deletions go on', async () => {
    const { log, folder, database, logs, playAll, skip, lines } = await withMostDeleted();
    checkpointWal(database, 'TRUNCATE');
    expect(namesIn(folder).size, 'deleting alone leaves some').toBeGreaterThan(logs.size);
    const has = (sql) => database.prepare(sql).all([]).length > 0;
    await log.append('late', EMPTY, [a], KEPT);
    // As on a machine so busy that every slice is out of time after its first step.
    let ms = performance.now();
    const slow = vi.spyOn(performance, 'now').mockImplementation(() => (ms += 5));
    onTestFinished(() => slow.mockRestore());
    skip(HOUR);
    let isLateDeleted = false;
    while (!isLateDeleted || has('SELECT 1 FROM unscrubbed WHERE erased > 1')) {
      if (has("SELECT 1 FROM sqlite_master WHERE name LIKE '%_fresh'")) {
        await log.delete('late');
        await playAll();
        isLateDeleted = true;
      } else {
        if (isLateDeleted) slow.mockRestore();
        await new Promise(setImmediate);
      }
    }
    await expect.poll(() => namesIn(folder), { interval: 200 }).toEqual(new Set(logs.keys()));
    for (const [name, entries] of logs)
      expect(await log.read(name.slice(5), EMPTY)).toEqual(entries);
    expect(await log.read('late', EMPTY)).toEqual([]);
    expect(database.prepare('PRAGMA integrity_check').all([])).toEqual([{ integrity_check: 'ok' }]);
    expect(lines).toEqual([]);
  });

  test('leave it at a clean stop, after which logs still expire', async () => {
    const { store, folder, logs } = await withMostDeleted();
    await store.close();
    expect(namesIn(folder)).toEqual(new Set(logs.keys()));
    const again = open(folder);
    await again.log.append('new', EMPTY, [{ id: 'a', body: 'Pupil99;' }], KEPT);
    again.skip(KEPT);
    await expect.poll(() => namesIn(folder), { interval: 200 }).toEqual(new Set());
  });

  test('leave the write-ahead log once a backup has ended, with a warning if it drags on', async () => {
    const { log, folder, file, lines, skip } = open();
    await log.append('room', EMPTY, [{ id: 'a', body: 'Pupil1;' }], KEPT);
    const backup = outsider(file);
    backup.exec('BEGIN');
    backup.rooms();
    await log.delete('room');
    skip(HOUR);
    await expect.poll(() => lines.join()).toContain('while a backup is reading it');
    expect(await log.append('other', EMPTY, [a], KEPT)).toBe('stored');
    expect(namesIn(folder).size).toBe(1);
    backup.exec('COMMIT');
    await expect.poll(() => namesIn(folder).size, { interval: 200 }).toBe(0);
  });

  test('are warned of when there is no space for a scrub, and go when there is', async () => {
    const { store, folder, logs, lines, skip } = await withMostDeleted();
    statfs.mockResolvedValueOnce({ bavail: 1, bsize: 4096 });
    skip(HOUR);
    await expect.poll(() => lines.join()).toContain('until its disk has more free space');
    await store.close();
    expect(namesIn(folder)).toEqual(new Set(logs.keys()));
  });
});
