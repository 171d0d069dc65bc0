import { deleteRoom } from '@letreiro/client';
import { it } from 'vitest';
import { expect, PHONE } from './support/browser';
import { button, draftRow, guess, heading, markedRows, openWatchedDevice } from './support/play';
import { browser, serve } from './support/site';

const HOUR = 60 * 60_000;
const DAILY = 'daily:pt-BR:1';

const storedSeat = (page, slot) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `letreiro:v1:solo-seat:${slot}`);

async function expire(server, { code, hostToken }) {
  expect(await deleteRoom(server.url, code, hostToken)).toMatchObject({ ok: true });
}

async function giveUp(page) {
  await button(page, 'Desistir da palavra').click();
  await button(page, 'Sim, desistir').click();
  await expect(heading(page)).toHaveText('Não foi desta vez');
}

it('learns the date in a tab left overnight, and joins today’s game when its own room expires', async () => {
  let now = Date.parse('2027-03-10T20:00:00-03:00');
  const server = await serve({ now: () => now });
  const old = await openWatchedDevice(browser, { viewport: PHONE });
  await old.goto(`${server.url}/solo?play=daily`);
  await guess(old, 'gatos');
  await giveUp(old);
  const yesterdays = await storedSeat(old, DAILY);

  now += 12 * HOUR;
  await old.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(old.getByText('Palavra de ontem')).toBeVisible();

  const fresh = await old.context().newPage();
  await fresh.goto(old.url());
  await guess(fresh, 'podem');
  await guess(fresh, 'gatos');
  const todays = await storedSeat(fresh, DAILY);
  await expire(server, yesterdays);
  await expect(markedRows(old)).toHaveCount(2);
  await expect(draftRow(old)).toBeVisible();
  expect(await storedSeat(old, DAILY)).toEqual(todays);
});

it('does not share a second go at a day that was counted', async () => {
  const server = await serve({ now: () => Date.parse('2027-03-10T20:00:00-03:00') });
  const page = await openWatchedDevice(browser);
  await page.addInitScript(() =>
    localStorage.setItem('letreiro:v1:daily-results:pt-BR:1', '{"2027-03-10":4}'),
  );
  await page.goto(`${server.url}/solo?play=daily`);
  await giveUp(page);
  await expect(page.getByText('Vale o primeiro resultado')).toBeVisible();
  await expect(button(page, 'Compartilhar')).toBeHidden();
});

it('says so when a pack’s progress is gone', async () => {
  const server = await serve();
  const page = await openWatchedDevice(browser, { viewport: PHONE });
  await page.goto(`${server.url}/solo?play=pack&pack=pt-biomas`);
  await button(page, 'Começar').click();
  await expect(draftRow(page)).toBeVisible();
  await expire(server, await storedSeat(page, 'pack:pt-biomas'));
  await expect(page.getByText('o seu progresso expirou')).toBeVisible();
});
