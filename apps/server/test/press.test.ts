import { expect, onTestFinished, test, vi } from 'vitest';
import { ReportPrinter } from '../src/features/reports/printer';
import { Thread } from '../src/platform/thread';
import { Press } from '../src/rooms/press';
import { openSqliteStore } from '../src/store/sqlite/store';
import { playRoom } from './support/long-room';
import { fetchReport, reportOf } from './support/report';
import { openRoom } from './support/room';
import { scratchFolder, startTestServer } from './support/server';

test('a report from the log, as a huge room gets it, is the report from memory', async () => {
  const dataFolder = scratchFolder();
  const store = openSqliteStore(dataFolder);
  const played = await playRoom(store, { players: 3, rounds: 2, matches: 2 });
  await store.close();
  const room = { ...played, url: (await startTestServer({ dataFolder })).url };
  const skills = async () => JSON.stringify(await reportOf(room, 'match=1'));
  await expect.poll(skills).not.toContain('pending');
  const fromMemory = await reportOf(room, 'match=1');
  expect(fromMemory.players).toHaveLength(3);

  const asHuge = vi
    .spyOn(Press.prototype, 'fromMatch')
    .mockImplementation(function (name, loaded, _match, job) {
      return this.fromLog(name, loaded, job);
    });
  onTestFinished(() => asHuge.mockRestore());
  expect(await reportOf(room, 'match=1')).toEqual(fromMemory);
  expect(asHuge).toHaveBeenCalledOnce();
});

test('whoever asks again for a report that is being made waits for that one, unless the room has changed', async () => {
  const room = await openRoom(await startTestServer());
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const { run } = Thread.prototype;
  const held = vi.spyOn(Thread.prototype, 'run').mockImplementation(async function (...given) {
    await released;
    return run.apply(this, given);
  });
  const asked = vi.spyOn(ReportPrinter.prototype, 'print');
  onTestFinished(() => void vi.restoreAllMocks());
  const early = [reportOf(room), reportOf(room), fetchReport(room, 'csv')];
  await expect.poll(() => asked.mock.calls.length).toBe(3);
  await room.command('configure', { settings: { label: '7B' } });
  const late = reportOf(room);
  await expect.poll(() => asked.mock.calls.length).toBe(4);
  release();
  const [first, again, csv] = await Promise.all(early);
  expect(again).toEqual(first);
  expect(csv.status).toBe(200);
  expect((await late).settings.label).toBe('7B');
  expect(held).toHaveBeenCalledTimes(3);
});
