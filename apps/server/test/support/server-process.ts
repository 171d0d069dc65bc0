import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../../cli/src/main.ts', import.meta.url));

/** `letreiro serve` on loopback, yet to be started. It keeps its port from one start to the next. */
export function serverProcess(flags, wrapper = []) {
  let child;
  const server = {
    url: '',
    port: 0,
    /** Everything that it has written to standard error. */
    logs: '',
    async start() {
      const fixed = ['--host', '127.0.0.1', '--port', String(server.port)];
      // A Redis that the developer's shell names must never get a test's rooms.
      const { REDIS_URL, LETREIRO_REDIS, ...env } = process.env;
      const command = ['--import', 'tsx', CLI, 'serve', ...fixed, ...flags];
      const [program, ...args] = [...wrapper, process.execPath, ...command];
      child = spawn(program, args, { env });
      child.stderr.on('data', (text) => (server.logs += text));
      const closed = once(child, 'close');
      for await (const line of createInterface({ input: child.stdout })) {
        const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)/.exec(line) ?? [];
        if (url) return Object.assign(server, { url, port: Number(port) });
      }
      await closed;
      throw new Error(`The server did not start: ${server.logs}`);
    },
    async kill(signal = 'SIGKILL') {
      if (child.exitCode !== null || child.signalCode !== null) return child.exitCode;
      child.kill(signal);
      const [code] = await once(child, 'exit');
      return code;
    },
  };
  return server;
}
