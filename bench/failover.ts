/** How soon the players of a killed server are playing again: `npm run bench:failover`. */
import { setTimeout } from 'node:timers/promises';
import { startFleet } from '../apps/server/test/support/fleet';

const RUNS = 3;
const WARM_UP_MS = 4000;
const TARGET_MS = 3000;

/** For each player who was cut off, the time from the signal until a new command is answered. */
async function recoveryTimes(signal: NodeJS.Signals): Promise<number[]> {
  const endings: (() => unknown)[] = [];
  try {
    const { servers, crowd } = await startFleet((end: () => unknown) => endings.unshift(end));
    crowd.play();
    await setTimeout(WARM_UP_MS);
    const recoveries: Promise<number>[] = [];
    const killedAt = performance.now();
    for (const { connection } of crowd.players) {
      const stop = connection.on('state', ({ status }: { status: string }) => {
        if (status !== 'reconnecting') return;
        stop();
        const answered = connection.send({ type: 'watch', watching: false });
        recoveries.push(answered.then(() => performance.now() - killedAt));
      });
    }
    await servers[0].kill(signal);
    await setTimeout(TARGET_MS);
    return await Promise.all(recoveries);
  } finally {
    for (const end of endings) await end();
  }
}

for (const signal of ['SIGKILL', 'SIGTERM'] as const) {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) times.push(...(await recoveryTimes(signal)));
  times.sort((one, other) => one - other);
  const at = (share: number) => `${Math.round(times[Math.ceil(share * times.length) - 1])} ms`;
  console.log(
    `${signal}: ${times.length} players moved in ${RUNS} runs of 200. ` +
      `Median ${at(0.5)}, slowest ${at(1)}; the target is ${TARGET_MS} ms.`,
  );
}
