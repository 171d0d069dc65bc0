/** How long one room holds up all others: `npm run bench:stalls -- [sqlite] [redis] [--players N]`. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { pino } from 'pino';
import { EMPTY } from '../../apps/server/src/store/log';
import { openRedisStore } from '../../apps/server/src/store/redis/store';
import { openSqliteStore } from '../../apps/server/src/store/sqlite/store';
import { playRoom } from '../../apps/server/test/support/long-room';
import { startRedis } from '../../apps/server/test/support/redis';
import { markdownTable, median, ratio, spread } from '../figures';
import { startMeter, type Reading } from './meter';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    players: { type: 'string', default: '1000' },
    rooms: { type: 'string', default: '100000' },
    repeats: { type: 'string', default: '3' },
  },
});
const REPEATS = Number(values.repeats);
const TARGET_MS = 50;
const SHAPES = [
  ['8 friends, one match', { kind: 'friends', players: 8, rounds: 3, matches: 1 }],
  ['8 friends, 200 rematches', { kind: 'friends', players: 8, rounds: 3, matches: 201 }],
  ['40 pupils × 10 rounds', { players: 40, rounds: 10 }],
  // About the largest state that is copied in one go, for a checkpoint or a report.
  ['100 pupils × 10 rounds', { players: 100, rounds: 10 }],
  [`${values.players} pupils × 50 rounds`, { players: Number(values.players), rounds: 50 }],
] as const;
const TASKS = ['Load', 'report.xlsx', 'report.json', 'Replay', 'Delete'] as const;

type Task = (typeof TASKS)[number];
type Played = Awaited<ReturnType<typeof playRoom>>;
type Measured = Reading & { took: number };

const newFolder = () => mkdtempSync(join(tmpdir(), 'letreiro-bench-'));

async function launch(place: string[]) {
  const child = fork(new URL('server.ts', import.meta.url), place);
  const reply = async <Reply>() => ((await once(child, 'message')) as [Reply])[0];
  const url = await reply<string>();
  return {
    async measure(task: Task, { code, hostToken, replayIds }: Played): Promise<Measured> {
      const route =
        task === 'Replay'
          ? `replays/${replayIds.at(-1)}`
          : `rooms/${code}${task.startsWith('report') ? `/${task}` : ''}`;
      child.send('start');
      await reply();
      const startedAt = performance.now();
      const response = await fetch(`${url}/api/v1/${route}`, {
        method: task === 'Delete' ? 'DELETE' : 'GET',
        headers: { Authorization: `Bearer ${hostToken}` },
      });
      await response.arrayBuffer();
      const took = performance.now() - startedAt;
      if (!response.ok) throw new Error(`${task} got ${response.status}`);
      // Within a second a room may write its checkpoint, which counts too.
      await setTimeout(1100);
      child.send('stop');
      return { ...(await reply<Reading>()), took };
    },
    async stop() {
      child.disconnect();
      await once(child, 'exit');
    },
  };
}

/** Each repeat has a new server, which has opened one small room. Only the last can delete. */
async function measureRooms(redisUrl?: string) {
  const folder = newFolder();
  const store = redisUrl
    ? await openRedisStore(redisUrl, pino({ level: 'silent' }))
    : openSqliteStore(folder);
  const warmUp = await playRoom(store, { players: 8, rounds: 10 });
  const rooms: (Played & { name: string; runs: (Measured & { task: Task })[] })[] = [];
  for (const [name, shape] of SHAPES)
    rooms.push({ name, runs: [], ...(await playRoom(store, shape)) });
  await store.close();
  for (let repeat = 1; repeat <= REPEATS; repeat++) {
    const server = await launch(redisUrl ? [folder, redisUrl] : [folder]);
    await server.measure('Load', warmUp);
    for (const task of repeat < REPEATS ? TASKS.slice(0, -1) : TASKS) {
      for (const room of rooms) room.runs.push({ task, ...(await server.measure(task, room)) });
    }
    await server.stop();
  }
  rmSync(folder, { recursive: true });
  return rooms.map(({ name, runs }) => ({
    name,
    figures: (task: Task, figure: keyof Measured) =>
      runs.filter((run) => run.task === task).map((run) => run[figure]),
  }));
}

/** A store sweeps as it opens. Redis expires its keys by itself. */
async function measureSweep(): Promise<number[]> {
  const folder = newFolder();
  const store = openSqliteStore(folder);
  const log = store.log('room');
  await Promise.all(
    Array.from({ length: Number(values.rooms) }, (_, room) =>
      log.append(String(room), EMPTY, [{ id: 'first', body: '{}' }], 86_400_000),
    ),
  );
  await store.close();
  const stalls: number[] = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const stop = startMeter();
    const opened = openSqliteStore(folder);
    await setTimeout(100);
    stalls.push(stop().stall);
    await opened.close();
  }
  rmSync(folder, { recursive: true });
  return stalls;
}

for (const store of positionals.length > 0 ? positionals : ['sqlite', 'redis']) {
  const redis = store === 'redis' ? await startRedis() : undefined;
  const rooms = await measureRooms(redis?.url).finally(() => redis?.stop());
  const table = (title: string, figure: keyof Measured) =>
    markdownTable(
      [`${store}: ${title}, ms`, ...TASKS],
      rooms.map(({ name, figures }) => [
        name,
        ...TASKS.map((task) => spread(figures(task, figure), 0)),
      ]),
    );
  const stalls = rooms.flatMap(({ figures }) =>
    TASKS.map((task) => median(figures(task, 'stall'))),
  );
  const [one = [], many = []] = rooms.map(({ figures }) => figures('Load', 'took'));
  console.log(
    [
      table('longest stall in CPU time', 'stall'),
      table('longest stall by the clock', 'byClock'),
      table('until answered', 'took'),
      `Under ${TARGET_MS} ms: ${Math.max(...stalls) < TARGET_MS ? 'met' : 'MISSED'}`,
      `Opening after 200 rematches, to after one match: ${ratio(many, one)}\n`,
    ].join('\n\n'),
  );
  if (!redis) console.log(`Sweep of ${values.rooms} rooms: ${spread(await measureSweep())} ms\n`);
}
