import { expect, onTestFinished, test, vi } from 'vitest';
import { Press } from '../src/rooms/press';
import { openSqliteStore } from '../src/store/sqlite/store';
import { playRoom } from './support/long-room';
import { reportOf } from './support/report';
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
