import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { Worker } from 'node:worker_threads';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'letreiro-install-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// Neither this checkout's settings nor Vitest's NODE_ENV may reach the installs.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|NODE_PATH|LETREIRO_.*|npm_config_local_prefix)$/.test(name),
  ),
);

async function run(cwd, program, args, input = '') {
  const running = promisify(execFile)(program, args, { cwd, env });
  running.child.stdin.end(input || undefined);
  const { stdout } = await running.catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}
const node = (cwd, ...args) => run(cwd, process.execPath, args);
const npm = (cwd, ...args) => node(cwd, process.env.npm_execpath, ...args);

async function tarball() {
  await npm(ROOT, 'pack', '--pack-destination', scratch);
  return join(scratch, `${manifest.name}-${manifest.version}.tgz`);
}

/** A repository of the files as they are now, committed or not. */
async function gitUrl() {
  const repository = join(scratch, 'letreiro.git');
  await run(scratch, 'git', ['init', '--bare', repository]);
  const place = [`--git-dir=${repository}`, `--work-tree=${ROOT}`];
  const settings = ['user.name=test', 'user.email=test@example.org', 'commit.gpgSign=false'];
  const git = (...args) =>
    run(ROOT, 'git', [...place, ...settings.flatMap((s) => ['-c', s]), ...args]);
  await git('add', '--all');
  await git('commit', '--quiet', '--message=Snapshot');
  return `git+${pathToFileURL(repository).href}`;
}

describe.each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])('installed from %s', (name, source) => {
  // Spaces and a dot-folder, as under "Program Files" and ~/.npm.
  const project = join(scratch, `.from ${name}`);
  const installed = join(project, 'node_modules/letreiro');

  beforeAll(async () => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    const nodeTypes = `@types/node@${manifest.devDependencies['@types/node']}`;
    await npm(project, 'install', '--engine-strict', '--no-audit', await source(), nodeTypes);
    cpSync(new URL('consumer', import.meta.url), project, { recursive: true });
    cpSync(join(installed, 'examples'), project, { recursive: true });
  });

  async function serve() {
    const flags = ['--host', '127.0.0.1', '--port', '0', '--data', join(project, 'data')];
    const bin = join(installed, manifest.bin.letreiro);
    const stdio = ['ignore', 'pipe', 'inherit'];
    const child = spawn(process.execPath, [bin, 'serve', ...flags], { cwd: project, env, stdio });
    onTestFinished(async () => void (child.kill() && (await once(child, 'exit'))));
    for await (const line of createInterface({ input: child.stdout })) {
      const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
      if (url) return url;
    }
    throw new Error('The server did not start.');
  }

  test('`letreiro play` plays a game', async () => {
    const command = [process.env.npm_execpath, 'exec', '--no', '--', 'letreiro', 'play'];
    const output = await run(
      project,
      process.execPath,
      [...command, '--word', 'cabra'],
      'corda\ncabra\n',
    );
    expect(output).toMatch(/\[C\] +O +\(R\) +D +\[A\][^]*\[C\] *\[A\] *\[B\] *\[R\] *\[A\]/);
  });

  test('`letreiro serve` serves the page and every script that it names', async () => {
    const url = await serve();
    const page = await (await fetch(url)).text();
    expect(page).toMatch(/<title[^<]*>Letreiro/);
    const scripts = [...page.matchAll(/<script src="(\/[^"]+)"/g)].map(([, path]) => path);
    expect(scripts).not.toEqual([]);
    for (const path of scripts) {
      const { status, headers } = await fetch(url + path, { method: 'HEAD' });
      expect([status, headers.get('content-type')]).toEqual([
        200,
        expect.stringMatching(/javascript/),
      ]);
    }
  });

  test('`letreiro serve` has the packs, which are files beside the bundle', async () => {
    const { packs } = await (await fetch(`${await serve()}/api/v1/packs`)).json();
    expect(packs.map(({ id }) => id)).toEqual(expect.arrayContaining(['pt-bichos', 'es-espacio']));
  });

  test('`letreiro serve` prints a spreadsheet, which takes a thread and a library', async () => {
    const rooms = `${await serve()}/api/v1/rooms`;
    const { code, hostToken } = await (await fetch(rooms, { method: 'POST' })).json();
    const headers = { authorization: `Bearer ${hostToken}` };
    const response = await fetch(`${rooms}/${code}/report.xlsx`, { headers });
    expect(await response.text()).toMatch(/^PK[^]*xl\/workbook\.xml/);
  });

  test("the thread of SQLite's checkpoints starts", async () => {
    const file = join(installed, manifest.bin.letreiro, '../wal-worker.js');
    const worker = new Worker(file, { workerData: join(project, 'empty.db') });
    onTestFinished(async () => void (await worker.terminate()));
    worker.postMessage('PASSIVE');
    expect(await once(worker, 'message')).toEqual([true]);
  });

  test('both entry points pass a strict type check, and race a bot on that server', async () => {
    const sources = readdirSync(project).filter((file) => file.endsWith('.ts'));
    const strict = ['--strict', '--module', 'nodenext', '--lib', 'es2023', '--types', 'node'];
    await node(project, join(ROOT, 'node_modules/typescript/bin/tsc'), ...strict, ...sources);
    const outcome = JSON.parse(await node(project, 'match.js', await serve()));
    expect(outcome).toMatchObject({ guess: { ok: true, word: 'corda' }, answerIsListed: true });
    expect(outcome.botRows).toBeGreaterThan(0);
  });
});
