import { test } from 'vitest';
import { openRoom, reach } from '../apps/server/test/support/room';
import { boardsOf, everythingOn, guess } from './support/audience';
import { expect, PHONE } from './support/browser';
import { openWatchedDevice } from './support/play';
import { startStillServer } from './support/player-screens';
import { browser } from './support/site';

const HALL = { width: 1920, height: 1080 };
const FRIENDS = { kind: 'friends', spectatorsSee: 'letters', words: ['corda', 'livro'] };

const backgrounds = () =>
  [document.documentElement, document.body].map((box) => getComputedStyle(box).backgroundColor);

test('a final is watched with its letters, streamed without them, told, and found again', async () => {
  // The clock stands still, so that the next round waits for the story to be read.
  const room = await openRoom(await startStillServer(), FRIENDS);
  const players = [];
  for (const name of ['Ana', 'Bia', 'Caio', 'Davi']) players.push(await room.seat(name));
  const [ana, bia, caio] = players;
  const phone = await openWatchedDevice(browser, { viewport: PHONE });
  const stream = await openWatchedDevice(browser, { viewport: HALL, colorScheme: 'dark' });
  await phone.goto(`${room.url}/r/${room.code}/watch`);
  await stream.goto(`${room.url}/r/${room.code}/stream`);
  for (const page of [phone, stream]) await expect(page.getByText('4 jogadores')).toBeVisible();
  expect(await stream.evaluate(backgrounds)).toEqual(Array(2).fill('rgba(0, 0, 0, 0)'));

  await room.command('start');
  await Promise.all(players.map((player) => reach(player, 'playing')));
  await expect(boardsOf(phone)).toHaveCount(4);
  await expect(phone.getByRole('group', { name: 'Quem vence a rodada?' })).toBeInViewport();
  // Rows that arrive together make one remark, and it takes several to fill the commentary.
  for (const word of ['zebra', 'cabra', 'borda']) {
    await guess(ana, word);
    await expect.poll(() => everythingOn(phone)).toContain(word);
  }
  await guess(bia, 'corte');
  for (const page of [phone, stream]) {
    const spotlight = page.getByRole('region', { name: 'Em destaque' });
    await expect(spotlight).toContainText(/Ana.*Falta uma letra!/);
    await expect(spotlight.getByRole('img', { name: /^Chance de vencer/ })).toBeVisible();
  }
  await expect.poll(() => everythingOn(phone)).toContain('zebracabraborda');
  expect(await everythingOn(stream)).not.toMatch(new RegExp(`zebra|corte|${room.code}`, 'i'));
  await phone.getByRole('button', { name: 'Ver tudo' }).click();
  await phone.getByRole('region', { name: 'Narração' }).evaluate((box) => box.scrollIntoView());
  await expect(phone.getByText('Rodada com 4 jogadores.')).toBeInViewport();

  await guess(ana, 'corda');
  await guess(caio, 'zebra', 'cabra', 'borda', 'horda', 'corda');
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await phone.route('**/story', (route) => held.then(() => route.continue()));
  await room.command('end');
  const story = phone.getByRole('region', { name: 'Como foi a rodada' });
  await expect(story).toContainText(/Venceu a rodada.*Ana/);
  const height = () => story.evaluate((box) => box.clientHeight);
  const awaiting = await height();
  release();
  await expect(story.getByRole('img', { name: /ainda cabiam/ }).first()).toBeVisible();
  expect(await height()).toBe(awaiting);
  await expect(boardsOf(phone)).toHaveCount(4);
  await expect(stream.getByText('corda', { exact: true })).toBeVisible();
  expect(await everythingOn(stream)).not.toContain('zebra');

  await room.command('next');
  await reach(caio, 'playing', 2);
  await guess(caio, 'livro');
  await room.command('end');
  for (const page of [phone, stream]) {
    await expect(page.getByRole('heading', { name: /Vitória de .Caio/ })).toBeVisible();
    const lead = page.getByRole('table', { name: 'A disputa pela ponta' });
    await expect(lead.getByRole('row', { name: /Caio/ })).toHaveText('Caio2º1º');
    await expect(page.getByRole('list', { name: 'Destaques' })).toBeVisible();
  }

  await room.command('start');
  await phone.reload();
  const replay = phone.getByRole('link', { name: 'Rever a partida 1' });
  await phone.goto(room.url + (await replay.getAttribute('href')));
  await phone.getByRole('slider').press('End');
  await expect(phone.getByRole('heading', { name: /Vitória de .Caio/ })).toBeVisible();
});
