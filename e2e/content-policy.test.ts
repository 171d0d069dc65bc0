import { test } from 'vitest';
import { openRoom } from '../apps/server/test/support/room';
import { expect, onPlainHttp, openDevice } from './support/browser';
import { browser, serve } from './support/site';

test('on plain HTTP, pages work within their policy, and a script put into one does not run', async () => {
  const server = await serve();
  const room = await openRoom(server, { kind: 'classroom' });
  await room.seat('Zuleica');
  const url = onPlainHttp(server.url);
  const page = await openDevice(browser);
  const violations = [];
  await page.exposeFunction('onViolation', (what) => violations.push(what));
  await page.addInitScript(`addEventListener('securitypolicyviolation', (event) =>
    onViolation(event.effectiveDirective + ' ' + event.blockedURI))`);
  const sockets = [];
  page.on('websocket', (socket) => socket.on('framereceived', () => sockets.push(socket.url())));

  for (const path of ['watch', 'projector', `host#host=${room.hostToken}`]) {
    await page.goto(`${url}/r/${room.code}/${path}`);
    await expect(page.getByText('Zuleica').first()).toBeVisible();
  }
  for (const path of ['', `r/${room.code}`, 'classroom', 'solo', 'history', 'no/such/page']) {
    await page.goto(`${url}/${path}`);
    await expect(page.getByRole('heading').first()).toBeAttached();
  }
  expect(sockets[0]).toContain('ws://classroom.test');
  expect(violations).toEqual([]);

  await page.evaluate(() => {
    const script = Object.assign(document.createElement('script'), { text: 'self.ran = true' });
    document.body.append(script);
  });
  await expect.poll(() => violations).toEqual(['script-src-elem inline']);
  expect(await page.evaluate('self.ran')).toBeUndefined();
});

test("another site's page cannot open a socket", async () => {
  const server = await serve();
  const page = await openDevice(browser, { bypassCSP: true });
  const opens = async (origin) => {
    await page.goto(`${origin}/healthz`);
    return page.evaluate(
      (address) =>
        new Promise((resolve) =>
          Object.assign(new WebSocket(address), {
            onopen: () => resolve(true),
            onerror: () => resolve(false),
          }),
        ),
      `ws://127.0.0.1:${server.port}/socket.io/?EIO=4&transport=websocket`,
    );
  };
  expect(await opens(server.url)).toBe(true);
  expect(await opens(onPlainHttp(server.url))).toBe(false);
});
