import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { markGuess, toKey } from '@letreiro/core';
import { builtInWords } from '@letreiro/dictionary';
import { test } from 'vitest';
import { openRoom } from '../apps/server/test/support/room';
import { spawnServer } from '../apps/server/test/support/server';
import { expect, expectAccessible, onPlainHttp, SMALL_PHONE } from './support/browser';
import {
  button,
  draftRow,
  expectToFit,
  giveName,
  guess,
  heading,
  joinAs,
  markedRows,
  openWatchedDevice,
  submit,
} from './support/play';
import { browser, serve, WEB_FOLDER } from './support/site';

const ANSWERS = [...builtInWords('pt-BR', 5).answers].map(([key]) => key);

/** Plays a round from the colours alone. Returns the word that solved it, if one did. */
async function playRound(page) {
  let left = ANSWERS;
  for (let row = 0; row < 6; row++) {
    const word = left[0];
    const marks = await guess(page, word);
    if (marks === 'ccccc') return word;
    left = left.filter((answer) => markGuess(word, answer) === marks);
  }
}

async function giveUp(page) {
  await button(page, 'Desistir da palavra').click();
  await button(page, 'Sim, desistir').click();
}

test(
  'three friends race three rounds to a podium and a rematch, while a fourth watches',
  { timeout: 180_000 },
  async () => {
    // On a slow clock only Ready ends the results, however long a busy machine takes to check them.
    const since = Date.now();
    const now = () => since + Math.round((Date.now() - since) / 10);
    const { url } = await serve({ now });
    const ana = await openWatchedDevice(browser);
    await ana.goto(url);
    await expectAccessible(ana);
    await button(ana, 'Criar sala').click();
    await giveName(ana, 'Ana');
    const code = ana.url().split('/').at(-1);
    await ana.getByText('Mais opções').click();
    await ana.getByLabel('Contagem regressiva').selectOption('0');

    const bia = await openWatchedDevice(browser, { viewport: SMALL_PHONE, hasTouch: true });
    await bia.goto(onPlainHttp(url));
    expect(await bia.evaluate(() => isSecureContext)).toBe(false);
    await bia
      .getByLabel('Código da sala')
      .fill(` ${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase());
    await button(bia, 'Entrar').click();
    await expect(heading(bia)).toHaveText('Jogar ou assistir?');
    await giveName(bia, 'Bia');
    const caio = await joinAs(browser, { url, code }, 'Caio');
    const fourth = await openWatchedDevice(browser);
    await fourth.goto(`${url}/r/${code}`);
    await fourth.getByRole('link', { name: 'Só assistir' }).click();
    await expect(ana.getByText('1 assistindo')).toBeVisible();
    await expect(bia.getByText('A partida dura no máximo 10 min.')).toBeVisible();
    await expectAccessible(ana);
    await button(ana, 'Começar').click();

    const players = [ana, bia, caio];
    for (const round of [1, 2, 3]) {
      await expect(heading(bia)).toHaveText(`Rodada ${round} de 3`);
      await expect(draftRow(bia)).toBeVisible();
      for (const key of [...'podem', 'submit']) await bia.locator(`[data-key=${key}]`).tap();
      const marks = await markedRows(bia).getAttribute('data-marks');
      for (const page of [caio, fourth]) {
        const tiles = page.locator('[data-player]', { hasText: 'Bia' }).locator('[data-mark]');
        await expect
          .poll(() => tiles.evaluateAll((all) => all.map((tile) => tile.dataset.mark).join('')))
          .toBe(marks);
      }
      await expectToFit(bia);
      if (round === 1) await expectAccessible(bia);
      const found = await playRound(ana);
      await expect(
        bia.getByRole('img', { name: /^Ana/ }).locator('[data-mark]').first(),
      ).toBeVisible();
      await Promise.all([giveUp(bia), giveUp(caio)]);

      const revealed = await bia
        .getByRole('region', { name: /palavra/i })
        .locator('.visually-hidden')
        .first()
        .textContent();
      const answer = toKey(revealed, 'pt-BR');
      expect(markGuess('podem', answer)).toBe(marks);
      expect(found ?? answer).toBe(answer);
      const story = caio.getByRole('region', { name: 'Como foi a rodada' });
      await expect(story.getByRole('img', { name: /^Bia.*podem/ })).toBeVisible();
      await expect(caio.locator('[data-player]', { hasText: 'Bia' })).toHaveCount(1);
      if (round < 3) await Promise.all(players.map((page) => button(page, 'Pronto!').click()));
    }

    await expect(heading(ana)).toHaveText('Você venceu!');
    for (const page of [bia, fourth]) {
      await expect(
        page.getByRole('list', { name: 'Pódio' }).locator('[data-rank="1"]').first(),
      ).toContainText('Ana');
    }
    await expectAccessible(bia);
    await button(bia, 'Compartilhar').click();
    await button(bia, 'Revanche').click();
    await expect(caio.getByText(/Bia.? quer revanche!/)).toBeVisible();
    await Promise.all([ana, caio].map((page) => button(page, 'Revanche').click()));
    await expect(heading(bia)).toHaveText('Rodada 1 de 3');
    await Promise.all(players.map(giveUp));
    await expect(
      bia.getByRole('region', { name: 'Partidas vencidas' }).getByRole('listitem'),
    ).toHaveText(['Ana1', 'Bia0', 'Caio0']);
  },
);

/** Keeps every frame and reply that a page gets, and reads them back with all that it shows and stores. */
function eavesdrop(page) {
  const heard = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heard.push(String(payload))),
  );
  page.on('response', (response) => {
    if (/\/(api|socket\.io|r)\//.test(response.url())) heard.push(response.text().catch(() => ''));
  });
  return async () => {
    const stored = await page.evaluate(async () =>
      JSON.stringify([
        localStorage,
        sessionStorage,
        document.cookie,
        history.state,
        await indexedDB.databases(),
      ]),
    );
    const letters = await page
      .locator('[data-letter]')
      .evaluateAll((all) => all.map((tile) => tile.dataset.letter).join(''));
    return [...(await Promise.all(heard)), stored, letters, await page.content()]
      .join('\n')
      .toLowerCase();
  };
}

test('no frame, page or stored value gives away the answer or a rival’s letters before the reveal', async () => {
  const room = await openRoom(await serve(), { words: ['fuzil', 'corda'] });
  const [rival, spectator] = [await openWatchedDevice(browser), await openWatchedDevice(browser)];
  const knowledge = [rival, spectator].map(eavesdrop);
  await rival.goto(`${room.url}/r/${room.code}`);
  await giveName(rival, 'Bia');
  await spectator.goto(`${room.url}/r/${room.code}/watch`);
  const ana = await joinAs(browser, room, 'Ana');
  await room.command('start');
  await guess(ana, 'bruxa');
  await guess(ana, 'fuzil');
  await expect(heading(ana)).toHaveText('Acertou em 2 tentativas!');
  await expectAccessible(ana);

  for (const page of [rival, spectator]) {
    const tiles = page.locator('[data-player]', { hasText: 'Ana' }).locator('[data-mark]');
    await expect(tiles).toHaveCount(10);
    await page.reload();
    await expect(tiles).toHaveCount(10);
  }
  for (const known of knowledge) {
    expect(await known()).toContain('ccccc');
    expect(await known()).not.toMatch(/fuzil|bruxa|corda/);
  }

  await giveUp(rival);
  for (const known of knowledge) {
    await expect.poll(known).toMatch(/bruxa[^]*fuzil/);
    expect(await known()).not.toContain('corda');
  }
});

test('after kill -9 in mid-round every guess is there once, and open pages carry on', async () => {
  const server = await spawnServer();
  const room = await openRoom(server, { words: ['corda'] });
  const [ana, bia] = [await joinAs(browser, room, 'Ana'), await joinAs(browser, room, 'Bia')];
  await room.command('start');
  await guess(ana, 'cabra');
  await guess(bia, 'termo');

  await server.kill();
  await expect(ana.getByText('Sem conexão. Reconectando…')).toBeVisible();
  await submit(ana, 'porta');
  await expect(ana.locator('[data-row=pending]')).toBeVisible();
  await server.start();

  await expect(markedRows(ana)).toHaveText([/cabra/i, /porta/i]);
  await expect(bia.locator('[data-player] [data-mark]')).toHaveCount(10);
  await expect(markedRows(bia)).toHaveText([/termo/i]);
  await submit(bia, 'corda');
  await submit(ana, 'corda');
  await expect(heading(bia)).toHaveText('Você venceu!');
});

test('two taps on the home page put a friend in a room, and one does the next time', async () => {
  const { url } = await serve();
  const phone = { viewport: SMALL_PHONE, hasTouch: true };
  const [ana, bia] = [
    await openWatchedDevice(browser, phone),
    await openWatchedDevice(browser, phone),
  ];
  const isIn = (page, name) => expect(heading(page)).toHaveText(new RegExp(`na sala, .${name}`));
  await ana.goto(url);
  await button(ana, 'Criar sala').tap();
  await expect(ana.getByLabel('Seu nome')).toBeFocused();
  await ana.keyboard.type('Ana');
  await button(ana, 'Jogar').tap();
  await isIn(ana, 'Ana');

  await bia.goto(url);
  await bia.getByLabel('Código da sala').tap();
  await bia.keyboard.type(`${ana.url().split('/').at(-1)}\n`);
  await bia.getByLabel('Seu nome').tap();
  await bia.keyboard.type('Bia\n');
  await isIn(bia, 'Bia');

  await bia.goto(url);
  await button(bia, 'Criar sala').tap();
  await isIn(bia, 'Bia');
});

test('one tap on the home page starts a race against labelled bots, and Home leads back to it', async () => {
  const { url } = await serve();
  const page = await openWatchedDevice(browser);
  await page.goto(url);
  await button(page, 'Jogar contra robôs').click();
  await expect(draftRow(page)).toBeVisible();
  await expect(page.locator('[data-player]', { hasText: 'robô' })).toHaveCount(3);
  await page.goto(url);
  await page.getByRole('link', { name: /Em jogo · 4 jogadores/ }).click();
  await expect(draftRow(page)).toBeVisible();
});

test('the room page first loads less than 200 kB of gzipped script', () => {
  const read = (path) => readFileSync(join(WEB_FOLDER, path));
  const scripts = String(read('room.html')).matchAll(/<script src="([^"]+)"(?![^>]*noModule)/g);
  const sizes = [...scripts].map(([, path]) => gzipSync(read(path)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(200_000);
});
