import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { sample } from './fake-terminal';

const MAIN = fileURLToPath(new URL('../src/main.ts', import.meta.url));

const start = (args: string[], env = {}) =>
  spawn(process.execPath, ['--import', 'tsx', MAIN, ...args], {
    env: { ...process.env, NO_COLOR: undefined, FORCE_COLOR: undefined, ...env },
  });

/** Standard input stays open, so a command that waits for its end would never finish. */
async function letreiro(args: string[], typed = '', env = {}) {
  const child = start(args, env);
  if (typed) child.stdin.write(typed);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, code };
}

it('plays from a pipe, in colour only when asked and NO_COLOR is unset', async () => {
  const game = (env) => letreiro(['play', '--word', 'CABRA'], 'corda\r\ncabra\r\n', env);
  const plain = await game({});
  expect(plain).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining('em 2/6') });
  expect(plain.stdout).not.toContain('\x1b');
  expect((await game({ FORCE_COLOR: '1' })).stdout).toContain('[C]\x1b[0m');
  expect((await game({ FORCE_COLOR: '1', NO_COLOR: '1' })).stdout).toBe(plain.stdout);
});

it('answers `words has` with its exit code too', async () => {
  const has = (word: string) => letreiro(['words', 'has', word, '--file', sample(10), '--trace']);
  expect(await has('LIMAO')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^probe 1.*yes: limão\n$/s),
  });
  expect(await has('amigo')).toMatchObject({ code: 1, stderr: '' });
});

it('takes a negative position', async () => {
  expect(await letreiro(['words', 'near', '-5', '--language', 'ES'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^\p{L}{5}\n$/u),
  });
});

it.each([
  [['play', '--words', 'no\nwhere.txt'], 2, 'error: no\uFFFDwhere.txt does not exist\n'],
  [['words', 'near', '1.5'], 1, expect.stringMatching(/^error: .*must be an integer\.\n$/)],
  [
    ['words', 'list', '--answers', '--file', 'x'],
    1,
    expect.stringMatching(/^error: .*cannot be used with.*\n$/),
  ],
])('stops %j with one line', async (args, code, stderr) => {
  expect(await letreiro(args)).toEqual({ code, stdout: '', stderr });
});

it('ends quietly when its reader closes the pipe', async () => {
  const child = start(['words', 'list', '--length', '8']);
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect({ stderr, code }).toEqual({ stderr: '', code: 0 });
});
