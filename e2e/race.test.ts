import { join } from 'node:path';
import { caesarShift } from '@letreiro/core';
import { onTestFinished, test } from 'vitest';
import { openDatabase } from '../apps/server/src/store/sqlite/driver';
import { ok, openRoom } from '../apps/server/test/support/room';
import { expect } from './support/browser';
import {
  button,
  draftRow,
  guess,
  heading,
  joinAs,
  markedRows,
  openWatchedDevice,
  submit,
} from './support/play';
import { browser, serve } from './support/site';

/** Ana in a browser and Bia on a socket, in a round that has just started. */
async function race(settings = {}) {
  const server = await serve();
  const room = await openRoom(server, { words: ['corda', 'barão'], ...settings });
  const [page, bia] = [await joinAs(browser, room, 'Ana'), await room.seat('Bia')];
  await room.command('start');
  await expect(draftRow(page)).toBeVisible();
  return { server, room, page, bia };
}

test('whatever is typed while guesses wait for the network is kept, past a refusal too', async () => {
  const { server, page } = await race();
  await server.stop();
  await page.keyboard.type('cabra\n\nxxxxx\ntermo\npor');
  await expect(page.locator('[data-row=pending]')).toHaveText(['cabra', 'xxxxx', 'termo']);
  await server.restart();
  await expect(page.getByText('XXXXX: Essa palavra não está no dicionário')).toBeVisible();
  await expect(markedRows(page)).toHaveText(['cabra', 'termo']);
  await expect(draftRow(page)).toHaveText('por');
});

test('a sprinter’s first letters wait for the next word', async () => {
  const { server, page } = await race({ mode: 'sprint' });
  await server.stop();
  await page.keyboard.type('corda\nbar');
  await server.restart();
  await expect(page.getByText('✓ CORDA! Palavra 2')).toBeVisible();
  await expect(draftRow(page)).toHaveText('bar');
});

test('while the server cannot save the page says so, the host is advised, and the guess goes in once it can', async () => {
  const { server, room, page } = await race();
  const host = await openWatchedDevice(browser);
  await host.goto(`${room.url}/r/${room.code}/host#host=${room.hostToken}`);
  const advice = host.getByText('veja se o disco está cheio');
  const database = openDatabase(join(server.dataFolder, 'letreiro.db'));
  onTestFinished(() => void database.close());
  database.exec("CREATE TRIGGER fail BEFORE INSERT ON entries BEGIN SELECT RAISE(FAIL, 'x'); END");
  const banner = page.getByText('O servidor não consegue salvar');
  await submit(page, 'cabra');
  await expect(banner).toBeVisible();
  await expect(page.locator('[data-row=pending]')).toHaveText('cabra');
  await expect(advice).toBeVisible();
  database.exec('DROP TRIGGER fail');
  await expect(markedRows(page)).toHaveText(['cabra']);
  await expect(banner).toBeHidden();
  await expect(advice).toBeHidden();
});

test('a room with nicknames asks for no name, and says which one was drawn', async () => {
  const room = await openRoom(await serve(), { nicknames: true });
  const page = await openWatchedDevice(browser);
  await page.goto(`${room.url}/r/${room.code}`);
  await expect(page.getByText('você ganha um apelido sorteado')).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await button(page, 'Jogar').click();
  const { players } = await room.host.until(({ players }) => players.length > 0);
  expect(players[0].name).toMatch(/^\p{L}{3}/u);
  await expect(heading(page)).toContainText(players[0].name);
});

test('the key that shows at half time deciphers the clue', async () => {
  const clue = 'Serve para pular';
  const { server, page } = await race({ words: [{ word: 'corda', clue }], cipher: true });
  const line = page.locator('p', { hasText: 'Dica:' });
  await expect(line).toContainText('A chave sai na metade do tempo');
  await expect(line).not.toContainText(clue);
  server.skip(90_000);
  await expect(line).toContainText(/Chave \d+/);
  const [, key] = /Chave (\d+)/.exec(await line.textContent());
  expect(caesarShift(await line.locator('bdi').textContent(), -key)).toBe(clue);
});

test('a reaction reaches the others with its sender’s name, until the host turns them off', async () => {
  const { room, page } = await race();
  const caio = await joinAs(browser, room, 'Caio');
  for (const player of [page, caio]) await submit(player, 'corda');
  await expect(button(caio, 'Palmas')).toBeVisible();
  await button(page, 'Palmas').click();
  await expect(caio.locator('[data-reaction=clap]')).toHaveText('👏Ana');
  await room.command('allow-reactions', { allowed: false });
  await expect(button(page, 'Palmas')).toBeHidden();
});

test('a rival’s rude guess is turned over as dots', async () => {
  const { room, page, bia } = await race({ rounds: 1 });
  for (const word of ['bosta', 'corda']) ok(await bia.guess(word));
  await guess(page, 'cabra');
  await room.command('end');
  const tiles = page.locator('[data-player]', { hasText: 'Bia' }).locator('[data-letter]');
  await expect
    .poll(() => tiles.evaluateAll((all) => all.map((tile) => tile.dataset.letter).join('')))
    .toBe('•••••corda');
  expect(await page.content()).not.toContain('bosta');
});

test('a match in which nobody scored crowns nobody', async () => {
  const { room, page } = await race();
  await room.command('finish');
  await expect(heading(page)).toHaveText('Fim da partida');
  await expect(page.getByRole('list', { name: 'Pódio' })).toHaveCount(0);
});
