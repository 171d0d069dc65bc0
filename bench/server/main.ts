// npm run bench [-- PART... --repeats N --chart FILE]. docs/performance.md has the method.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { markdownTable, median, spread } from '../figures';
import { barChart } from './chart';

const LONGEST_TRIAL_MS = 12 * 60_000;
/** For the load alone: its full collections would otherwise be counted as the server's delay. */
const ROOMY_HEAP = ['--initial-old-space-size=3000', '--max-old-space-size=4000'];
const NAMES = {
  ws: 'bare ws',
  'socket-io': 'plain Socket.IO',
  careful: 'careful Socket.IO',
  colyseus: 'Colyseus',
  sqlite: 'Letreiro, SQLite',
  redis: 'Letreiro, Redis',
};

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    repeats: { type: 'string', default: '3' },
    chart: { type: 'string' },
    players: { type: 'string', default: '10000,20000' },
  },
});

async function run({ script = 'trials.ts', ...trial }) {
  const file = fileURLToPath(new URL(script, import.meta.url));
  const child = fork(file, [JSON.stringify(trial)], {
    execArgv: [...process.execArgv, ...ROOMY_HEAP],
    timeout: LONGEST_TRIAL_MS,
  });
  let figures;
  child.on('message', (message) => (figures = message));
  await once(child, 'close');
  if (!figures) throw new Error(`This trial failed: ${JSON.stringify(trial)}`);
  return figures;
}

/** Runs the trials in turn, again and again, and returns each one's figures as lists. */
async function interleave(...trials) {
  const results = trials.map(() => ({}));
  for (let repeat = 0; repeat < Number(flags.repeats); repeat++) {
    for (const [index, trial] of trials.entries()) {
      for (const [name, value] of Object.entries(await run(trial)))
        (results[index][name] ??= []).push(value);
    }
  }
  return results;
}

const verdicts = [];
const panels = [];

const judge = (measure, figure, most, isMet) =>
  verdicts.push([measure, figure, `at most ${most}`, isMet ? 'met' : '**missed**']);

function limit(measure, values, most, unit) {
  judge(measure, `${spread(values)} ${unit}`, `${most} ${unit}`, median(values) <= most);
}

function ratio(measure, ours, theirs, most) {
  const times = median(ours) / median(theirs);
  judge(measure, `${times.toFixed(2)}×`, `${most.toFixed(2)}×`, times <= most);
}

async function compare(options) {
  const title = `${options.rooms} rooms × ${options.size}`;
  const servers = Object.keys(NAMES);
  const results = await interleave(
    ...servers.map((server) => ({ trial: 'load', server, ...options })),
  );
  const header = [
    'CPU µs per guess',
    'Bytes per guess',
    'kB each, joined',
    'kB each, at the end',
    'Opponent p50 ms',
    'Ack p99 ms',
  ];
  const rows = results.map(({ cpuUs, bytes, joinedKb, memoryKb, opponentP50, ackP99 }, index) => [
    NAMES[servers[index]],
    ...[spread(cpuUs, 0), median(bytes).toFixed(0)],
    ...[joinedKb, memoryKb].map((kb) => median(kb).toFixed(1)),
    ...[spread(opponentP50, 2), spread(ackP99)],
  ]);
  console.log(`\n${markdownTable([title, ...header], rows)}`);
  const bars = results.map(({ cpuUs }, index) => ({ label: NAMES[servers[index]], values: cpuUs }));
  panels.push({ title: `${title}: server CPU per guess, µs`, bars });
  const [, plain, careful, colyseus, ours, redis] = results;
  ratio(`${title}: CPU, to careful Socket.IO`, ours.cpuUs, careful.cpuUs, 1);
  ratio(`${title}: CPU with Redis, to SQLite`, redis.cpuUs, ours.cpuUs, 1.3);
  return { title, plain, colyseus, ours };
}

const PARTS = {
  async small() {
    const { title, plain, ours } = await compare({ rooms: 250, size: 8 });
    ratio(`${title}: CPU, to plain Socket.IO`, ours.cpuUs, plain.cpuUs, 1.3);
    ratio(`${title}: bytes, to plain Socket.IO`, ours.bytes, plain.bytes, 1.5);
    ratio(`${title}: memory once joined, to plain Socket.IO`, ours.joinedKb, plain.joinedKb, 1.5);
    ratio(`${title}: memory at the end, to plain Socket.IO`, ours.memoryKb, plain.memoryKb, 1.5);
    ratio(
      `${title}: time to the opponent, to plain Socket.IO`,
      ours.opponentP50,
      plain.opponentP50,
      2,
    );
  },
  async large() {
    // Colyseus is given the batching interval that Letreiro uses for 200 connections.
    const { title, plain, colyseus, ours } = await compare({ rooms: 2, size: 200, batchMs: 200 });
    ratio(`${title}: CPU, to plain Socket.IO`, ours.cpuUs, plain.cpuUs, 1 / 3);
    ratio(`${title}: CPU, to Colyseus`, ours.cpuUs, colyseus.cpuUs, 1);
    ratio(`${title}: bytes, to Colyseus`, ours.bytes, colyseus.bytes, 1);
  },
  async cold() {
    const trial = { trial: 'cold', rooms: 2, size: 200, times: 5 };
    const [plain, ours] = await interleave(
      { ...trial, server: 'socket-io' },
      { ...trial, server: 'sqlite' },
    );
    ratio('The first 2,000 guesses: CPU, to plain Socket.IO', ours.cpuUs, plain.cpuUs, 0.3);
  },
  async capacity() {
    const load = { trial: 'load', server: 'sqlite', size: 8, viewEvery: 8, everyMs: 10_000 };
    for (const players of flags.players.split(',').map(Number)) {
      const [{ ackP99, cpuUs }] = await interleave({
        ...load,
        rooms: players / 8,
        warmUp: 1,
        times: 3,
      });
      const title = `${players} players in rooms of 8, at ${spread(cpuUs, 0)} µs a guess`;
      limit(`${title}: p99 acknowledgement`, ackP99, 50, 'ms');
    }
  },
  async servers() {
    const load = { trial: 'load', server: 'redis', rooms: 100, size: 8, everyMs: 1000 };
    const layouts = [
      { count: 1 },
      ...[2, 4].flatMap((count) => [{ count }, { count, scattered: true }]),
    ];
    const results = await interleave(...layouts.map((layout) => ({ ...load, ...layout })));
    const rows = results.map(({ cpuUs }, index) => [
      `${layouts[index].count}`,
      layouts[index].scattered ? 'over all' : 'on one',
      spread(cpuUs, 0),
      `${(median(cpuUs) / median(results[0].cpuUs)).toFixed(2)}×`,
    ]);
    const header = ['Servers', "A room's players", 'CPU µs per guess, summed', 'To one server'];
    console.log(`\n${markdownTable(header, rows)}`);
  },
  async hall() {
    const [hall] = await interleave({ trial: 'hall', server: 'sqlite', size: 1000, viewEvery: 20 });
    limit('One room of 1,000: p99 to the opponent', hall.opponentP99, 300, 'ms');
    limit('One room of 1,000: all joined', hall.joinSeconds, 10, 's');
    limit('One room of 1,000: all back after kill -9', hall.backSeconds, 10, 's');
  },
  async flat() {
    const [{ small, large, first, last }] = await interleave({ script: 'flat.ts' });
    const rows = [[small, large, first, last].map((values) => spread(values, 0))];
    console.log(
      `\nCPU µs per guess without fan-out\n\n${markdownTable(['Rooms of 8', 'Room of 1,000', 'Round 1', 'Round 50'], rows)}`,
    );
    ratio('Guess cost in a room of 1,000, to a room of 8', large, small, 1.2);
    ratio('Guess cost in round 50, to round 1', last, first, 1.2);
  },
  async analysis() {
    const [{ oneMs, addedP99 }] = await interleave({ trial: 'analysis', server: 'sqlite' });
    limit("One player's analysis, once warm", oneMs, 200, 'ms');
    limit("Analysing a class of 40: added to other rooms' p99 acknowledgement", addedP99, 10, 'ms');
  },
  async soak() {
    const samples = await run({ trial: 'soak', server: 'sqlite', minutes: 10 });
    const row = (label, name) => [label, ...samples.map((sample) => sample[name].toFixed(0))];
    const rows = [row('Live MB', 'liveMb'), row('Resident MB', 'rssMb')];
    console.log(
      `\n${markdownTable(['Minute', ...samples.map((_, index) => `${index + 1}`)], rows)}`,
    );
    const live = samples.map(({ liveMb }) => liveMb);
    ratio(
      'Soak: live memory in minutes 8 to 10, to minutes 2 to 4',
      live.slice(7),
      live.slice(1, 4),
      1.1,
    );
  },
};

const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown)
  throw new Error(`There is no part "${unknown}": choose from ${Object.keys(PARTS).join(', ')}.`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[name]();
console.log(`\n${markdownTable(['Measure', 'Figure', 'Target', 'Verdict'], verdicts)}`);
if (flags.chart) writeFileSync(flags.chart, barChart(panels));
