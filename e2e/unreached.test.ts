import { once } from 'node:events';
import { get } from 'node:http';
import { test } from 'vitest';
import { openRoom } from '../apps/server/test/support/room';
import { expect, expectAccessible, openDevice } from './support/browser';
import { button } from './support/play';
import { browser, serve } from './support/site';

/** A page of a server on loopback, which is told that the server has an address on the wifi. */
async function openOnLaptop(url) {
  const page = await openDevice(browser);
  await page.clock.install();
  await page.route('**/api/v1/server', async (route) => {
    const info = await (await route.fetch()).json();
    await route.fulfill({ json: { ...info, origins: ['http://192.0.2.7:3000'] } });
  });
  await page.goto(url);
  await expect(page.getByText('192.0.2.7:3000').first()).toBeVisible();
  return page;
}

/** From another loopback address, which to the server is another device. */
async function visitFromPhone({ url, code }) {
  const visit = get(`${url}/api/v1/rooms/${code}`, { localAddress: '127.0.0.2' });
  (await once(visit, 'response'))[0].resume();
}

test('the console and the projector notice that nobody has come, until a phone gets through', async () => {
  const room = await openRoom(await serve(), { kind: 'classroom' });
  const [hostPage, projector] = [
    await openOnLaptop(`${room.url}/r/${room.code}/host#host=${room.hostToken}`),
    await openOnLaptop(`${room.url}/r/${room.code}/projector`),
  ];
  for (const page of [hostPage, projector]) {
    await expect(page.getByText('Nenhum outro aparelho')).toBeHidden();
    await page.clock.fastForward(46_000);
    await expect(page.getByText('Causa 1 de 4: o firewall.')).toBeVisible();
  }
  await expectAccessible(hostPage);
  for (const cause of ['outra rede', 'o endereço', 'a rede isola os aparelhos']) {
    await button(hostPage, 'Ainda não entra').click();
    await expect(hostPage.getByText(`de 4: ${cause}.`)).toBeVisible();
  }

  await visitFromPhone(room);
  for (const page of [hostPage, projector]) {
    await expect(page.getByText('a rede funciona')).toBeVisible();
    await expect(page.getByText('Nenhum outro aparelho')).toBeHidden();
  }
});
