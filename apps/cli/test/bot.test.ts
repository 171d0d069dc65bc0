import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { deleteRoom } from '@letreiro/client';
import { expect, it, onTestFinished } from 'vitest';
import { openRoom, reach } from '../../server/test/support/room';
import { startTestServer } from '../../server/test/support/server';

/** It imports the package by its public name, so it runs on the build. */
const BOT = fileURLToPath(new URL('../../../examples/bot.ts', import.meta.url));

it.each([
  { boards: 1, words: ['cabra', 'limão', 'fotossíntese'], solved: 2 },
  { boards: 2, words: ['cabra', 'limão'], solved: 1 },
])('the example bot plays $words to the end, and leaves with the room', async (match) => {
  const { solved, ...settings } = match;
  const room = await openRoom(await startTestServer(), settings);
  const bot = spawn(process.execPath, ['--import', 'tsx', BOT, `${room.url}/r/${room.code}`], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  onTestFinished(() => void bot.kill());
  const exited = once(bot, 'exit');
  await room.host.until(({ players }) => players.length === 1);

  await room.command('start');
  const between = ({ room }) => room.phase === 'results' || room.phase === 'finished';
  while ((await room.host.until(between)).room.phase === 'results') {
    const { round } = room.host.state.view.room;
    await room.command('next');
    await room.host.until(({ room }) => room.round > round);
  }
  const { players } = await reach(room.host, 'finished');
  expect(players).toMatchObject([{ name: 'Robô', score: { solved } }]);

  await deleteRoom(room.url, room.code, room.hostToken);
  expect(await exited).toEqual([0, null]);
});
