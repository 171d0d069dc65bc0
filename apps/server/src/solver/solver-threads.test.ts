import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { markGuess, toKey } from '@letreiro/core';
import { builtInWords } from '@letreiro/dictionary';
import { expect, onTestFinished, test } from 'vitest';
import { SolverThreads } from './solver-threads';

function startSolver(options) {
  const solver = new SolverThreads(options);
  onTestFinished(() => solver.close());
  return solver;
}

const rowsOf = (keys, answer) => keys.map((key) => ({ key, marks: [markGuess(key, answer)] }));
const threads = () => process.report.getReport().workers.length;

const settings = { language: 'en', length: 5, strictness: 'free' };
const turn = { ...settings, level: 'hard', rows: [] };
const round = { ...settings, rows: rowsOf(['crane', 'house'], 'house'), answers: ['house'] };

test('a bot guesses a word of the dictionary', async () => {
  const guess = await startSolver().botGuess({ ...turn, language: 'es' });
  expect(builtInWords('es', 5).guesses.has(toKey(guess.word, 'es'))).toBe(true);
});

test('the word "busy" is not mistaken for a full queue', async () => {
  const rows = rowsOf(['bush', 'bury'], 'busy');
  expect(await startSolver().botGuess({ ...turn, length: 4, rows })).toEqual({ word: 'busy' });
});

test('a round is analysed', async () => {
  expect(await startSolver().analyse(round)).toMatchObject({
    judged: true,
    rows: [{ before: [builtInWords('en', 5).answers.size] }, { after: [0] }],
  });
});

test('at a length with no dictionary bots know no word, and only hints are judged', async () => {
  const solver = startSolver();
  const rows = rowsOf(['dog', 'dot'], 'cat');
  expect(await solver.botGuess({ ...turn, length: 3, rows })).toEqual({ word: null });
  expect(await solver.analyse({ ...round, length: 3, rows, answers: ['cat'] })).toMatchObject({
    judged: false,
    reason: 'no-dictionary',
    ignoredHints: 2,
  });
});

test('a full queue of analyses answers busy, leaves room for bots, and recovers', async () => {
  const solver = startSolver({ capacity: 2 });
  const analyses = [1, 2, 3].map(() => solver.analyse(round));
  expect((await solver.botGuess(turn)).word).toMatch(/^[a-z]{5}$/);
  expect(await Promise.all(analyses)).toMatchObject([{ judged: true }, { judged: true }, 'busy']);
  expect(await solver.analyse(round)).toMatchObject({ judged: true });
});

test('a task that fails rejects and frees its place', async () => {
  const solver = startSolver({ capacity: 1 });
  await expect(solver.analyse({ ...round, language: 'xx' })).rejects.toThrow('no xx list');
  expect(await solver.analyse(round)).toMatchObject({ judged: true });
});

test('a thread starts with the first task, exits when idle, and starts again', async () => {
  const solver = startSolver({ idleMs: 500 });
  expect(threads()).toBe(0);
  await solver.botGuess(turn);
  expect(threads()).toBeGreaterThan(0);
  await expect.poll(threads).toBe(0);
  expect((await solver.botGuess(turn)).word).toMatch(/^[a-z]{5}$/);
});

test('closing answers busy to waiting tasks and to later ones', async () => {
  const solver = startSolver();
  const waiting = solver.analyse(round);
  await solver.close();
  expect([await waiting, await solver.botGuess(turn)]).toEqual(['busy', 'busy']);
});

test('it runs under tsx from any folder, and lets the process exit once closed', async () => {
  const script = `
    const { SolverThreads } = await import(${JSON.stringify(new URL('solver-threads.ts', import.meta.url))});
    const solver = new SolverThreads();
    console.log((await solver.botGuess(${JSON.stringify(turn)})).word);
    await solver.close();`;
  const tsx = createRequire(import.meta.url).resolve('tsx');
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--import', pathToFileURL(tsx).href, '--input-type=module', '--eval', script],
    { cwd: tmpdir() },
  );
  expect(stdout.trim()).toMatch(/^[a-z]{5}$/);
});
