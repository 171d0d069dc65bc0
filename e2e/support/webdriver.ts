// Playwright drives only its own builds of WebKit and Firefox, so these two go through WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from '../../apps/server/test/support/server';
import { FIREFOX, GECKODRIVER, pathOf, WEBKIT } from '../../scripts/programs.js';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
export const ENTER = '\uE007';

/** A port on loopback that hangs up on every caller. */
async function deadEnd() {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { port: server.address().port, close: () => new Promise((done) => server.close(done)) };
}

async function freePort() {
  const { port, close } = await deadEnd();
  await close();
  return port;
}

export const ENGINES = {
  // Its MiniBrowser calls no service of its own.
  WebKit: async (port) => ({
    command: ['xvfb-run', '-a', '-s', '-screen 0 1280x1024x24', pathOf(WEBKIT), `--port=${port}`],
    capabilities: {},
  }),
  async Firefox(port) {
    // Updates, telemetry and remote settings all end at this proxy, which loopback does not use.
    const proxy = await deadEnd();
    onTestFinished(proxy.close);
    const address = `127.0.0.1:${proxy.port}`;
    const prefs = {
      'network.proxy.allow_bypass': false,
      'network.proxy.failover_direct': false,
      'network.dns.disabled': true,
      'network.trr.mode': 5,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
    };
    return {
      command: [pathOf(GECKODRIVER), `--port=${port}`],
      capabilities: {
        proxy: { proxyType: 'manual', httpProxy: address, sslProxy: address },
        'moz:firefoxOptions': {
          binary: pathOf(FIREFOX),
          args: ['-headless'],
          prefs,
        },
      },
    };
  },
};

/** A browser with one window, which closes after the test. */
export async function openWindow(engine: keyof typeof ENGINES, size) {
  const port = await freePort();
  const { command, capabilities } = await ENGINES[engine](port);
  const home = scratchFolder();
  const env = { ...process.env, HOME: home, TMPDIR: home };
  // A group of its own, so that the screen and the browser end with the driver.
  const driver = spawn(command[0], command.slice(1), { env, detached: true, stdio: 'ignore' });
  const ended = once(driver, 'exit');

  async function call(method, path, body = undefined) {
    const headers = { 'Content-Type': 'application/json' };
    const request = { method, headers, body: body && JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session = '';
  onTestFinished(async () => {
    try {
      if (session) await call('DELETE', session);
    } finally {
      process.kill(-driver.pid);
      await ended;
    }
  });
  await expect.poll(() => call('GET', '/status'), { interval: 100 }).toBeDefined();
  const opened = await call('POST', '/session', { capabilities: { alwaysMatch: capabilities } });
  session = `/session/${opened.sessionId}`;
  const post = (path, body = {}) => call('POST', session + path, body);
  await post('/timeouts', { implicit: 30_000 });
  await post('/window/rect', size);

  /** Waits for the element. */
  const find = async (value) =>
    `/element/${(await post('/element', { using: 'css selector', value }))[ELEMENT]}`;
  return {
    find,
    goto: (url) => post('/url', { url }),
    click: async (selector) => post(`${await find(selector)}/click`),
    fill: async (selector, text) => post(`${await find(selector)}/value`, { text }),
    type(text) {
      const actions = [...text].flatMap((value) => [
        { type: 'keyDown', value },
        { type: 'keyUp', value },
      ]);
      return post('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    run: (script: string) => post('/execute/sync', { script, args: [] }),
  };
}
