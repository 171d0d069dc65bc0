import { takeSeat } from '@letreiro/client';
import { test } from 'vitest';
import { ok, openRoom, reach } from '../apps/server/test/support/room';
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
  openMenu,
  openWatchedDevice,
  submit,
} from './support/play';
import { browser, serve } from './support/site';

const PHONE = { viewport: SMALL_PHONE };

async function lobby(settings = {}) {
  const server = await serve();
  const room = await openRoom(server, { words: ['corda', 'barão'], ...settings });
  return { server, room, link: `${room.url}/r/${room.code}` };
}

/** Ana, in a round that has just started. */
async function playing(settings = {}, device = {}) {
  const opened = await lobby(settings);
  const page = await joinAs(browser, opened.room, 'Ana', device);
  await opened.room.command('start');
  await expect(draftRow(page)).toBeVisible();
  return { ...opened, page };
}

const press = (page, init) =>
  page.evaluate((init) => window.dispatchEvent(new KeyboardEvent('keydown', init)), init);

test('each way of typing gives one plain letter, one row, and the best mark on its key', async () => {
  const { page } = await playing();
  for (const key of ['Dead', 'Ç', 'ã', 'B', 'r']) await press(page, { key });
  await press(page, { key: 'r', ctrlKey: true });
  await expect(draftRow(page)).toHaveText(/^cabr$/i);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Faltam letras')).toBeVisible();
  await press(page, { key: 'a\u0301' });
  await expect(draftRow(page)).toHaveText(/^cabra$/i);

  await draftRow(page).getByRole('button').nth(1).click();
  await page.locator('[data-key=x]').click();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Essa palavra não está no dicionário')).toBeVisible();
  await expect(draftRow(page)).toHaveText(/^cxbra$/i);

  await draftRow(page).getByRole('button').nth(1).click();
  await page.locator('[data-key=a]').click();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(markedRows(page)).toHaveText([/^cabra$/i]);
  await expect(draftRow(page)).toHaveText('');
  await expect(page.locator('[data-key=a]')).toHaveAttribute('data-mark', 'c');
});

test('codes and names type on keyboards that report key code 229', async () => {
  const { room } = await lobby();
  const page = await openWatchedDevice(browser, PHONE);
  const input = await page.context().newCDPSession(page);
  async function compose(label, text) {
    await page.getByLabel(label).focus();
    await input.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Unidentified',
      windowsVirtualKeyCode: 229,
    });
    await input.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
    await input.send('Input.insertText', { text });
  }
  await page.goto(room.url);
  await compose('Código da sala', room.code.toLowerCase());
  await button(page, 'Entrar').click();
  await compose('Seu nome', 'João');
  await button(page, 'Jogar').click();
  await expect(heading(page)).toContainText('João');
});

test('a guess whose acknowledgement is lost is sent again after a reload, and uses one row', async () => {
  const { room, link } = await lobby();
  const page = await openWatchedDevice(browser);
  let deaf = false;
  const sent = [];
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    server.onMessage((message) => deaf || socket.send(message));
    socket.onMessage((message) => {
      if (message.includes('"guess"')) sent.push(message);
      server.send(message);
    });
  });
  await page.goto(link);
  await giveName(page, 'Ana');
  await room.command('start');
  await expect(draftRow(page)).toBeVisible();
  deaf = true;
  await submit(page, 'cabra');
  await room.host.until(({ players }) => players[0].rows.length === 1);
  await expect(page.locator('[data-row=pending]')).toBeVisible();
  deaf = false;
  await page.reload();
  await expect.poll(() => sent.length).toBeGreaterThan(1);
  await guess(page, 'porta');
  await expect(markedRows(page)).toHaveText([/cabra/i, /porta/i]);
  await expect(page.getByText('Essa palavra já foi tentada')).toBeHidden();
});

test('five minutes offline and a restart keep the seat, its rows and its hints', async () => {
  const { page, server } = await playing({ roundSeconds: 900, strictness: 'hard' });
  await guess(page, 'cabra');
  await page.context().setOffline(true);
  await server.restart();
  await expect(page.locator('[data-connection=reconnecting]')).toBeAttached();
  await submit(page, 'cerca');
  server.skip(300_000);
  await page.context().setOffline(false);
  await expect(markedRows(page)).toHaveText([/cabra/i, /cerca/i]);
  await expect(page.getByRole('timer')).toHaveText(/^(9:\d\d|10:00)$/);
  await submit(page, 'termo');
  await expect(page.getByText('A 1ª letra precisa ser C')).toBeVisible();
});

test('on plain HTTP a private link can be copied, and carries the seat to another browser', async () => {
  const { room } = await lobby();
  const inChat = await joinAs(browser, { ...room, url: onPlainHttp(room.url) }, 'Ana', PHONE);
  await room.command('start');
  await guess(inChat, 'cabra');
  await inChat.evaluate(() =>
    document.addEventListener('copy', ({ target }) => (window.copied = target.value)),
  );
  await openMenu(inChat);
  await button(inChat, 'Continuar em outro lugar').click();
  await button(inChat, 'Copiar link privado').click();
  const copied = await (await inChat.waitForFunction(() => window.copied)).jsonValue();

  const real = await openWatchedDevice(browser);
  await real.goto(copied);
  await expect(markedRows(real)).toHaveText([/cabra/i]);
  expect(real.url()).not.toContain('#');
  await real.reload();
  await guess(real, 'porta');
  await expect(markedRows(inChat)).toHaveCount(2);
});

test('a second tab has the same seat, or may take a spare one that is not the host’s', async () => {
  const { room, link } = await lobby();
  const first = await openWatchedDevice(browser);
  await first.goto(`${link}#host=${room.hostToken}`);
  await giveName(first, 'Ana');
  const second = await first.context().newPage();
  await second.goto(link);
  await expect(heading(second)).toContainText('Ana');
  await second.getByRole('link', { name: 'Novo jogador nesta aba' }).click();
  await giveName(second, 'Bia');
  await Promise.all([first.reload(), second.reload()]);
  await expect(heading(second)).toContainText('Bia');
  await expect(button(second, 'Começar')).toBeHidden();
  await expect(first.getByRole('region', { name: '2 jogadores' }).getByRole('listitem')).toHaveText(
    ['Anavocê · criou a sala', 'Bialugar extra'],
  );
});

test('when the host sleeps a friend may start, and a latecomer plays with the time left', async () => {
  const { server, room } = await lobby();
  const ana = await joinAs(browser, room, 'Ana');
  await expect(button(ana, 'Começar')).toBeHidden();
  room.host.close();
  await expect(async () => {
    server.skip(31_000);
    await button(ana, 'Começar').click({ timeout: 2000 });
  }).toPass();
  await expect(draftRow(ana)).toBeVisible();
  server.skip(100_000);
  const bia = await joinAs(browser, room, 'Bia');
  await expect(bia.getByRole('timer')).toHaveText(/^(0:\d\d|1:[012]\d)$/);
  await submit(ana, 'corda');
  await expect(ana.getByText('As letras aparecem quando todos terminarem.')).toBeVisible();
  expect(await guess(bia, 'cabra')).toBe('caapc');
});

test('pupils who share a phone wait to be admitted, are paused, removed and restored, and never get control', async () => {
  const { server, room, link } = await lobby({ kind: 'classroom' });
  await room.seat('Caio');
  await room.command('start');
  const page = await openWatchedDevice(browser, PHONE);
  await page.goto(link);
  await button(page, 'Mais alguém neste aparelho').click();
  await page.getByLabel('Nome da 2ª pessoa').fill('Bia');
  await expectAccessible(page);
  await giveName(page, 'Ana');
  await expect(page.getByText('Esperando o professor liberar')).toBeVisible();
  const { host } = await room.host.until(({ host }) => host.teacher.waiting.length);
  const [{ id: playerId, partners }] = host.teacher.waiting;
  expect(partners).toEqual(['Bia']);

  await room.command('admit', { playerId });
  await guess(page, 'cabra');
  await room.command('pause');
  await expect(page.locator('[data-row], [data-mark]')).toHaveCount(0);
  await room.command('resume');
  await room.command('remove', { playerId });
  await expect(heading(page)).toHaveText('Tiraram você da sala');
  await room.command('restore', { playerId });
  await expect(markedRows(page)).toHaveText([/cabra/i]);

  await room.command('end');
  room.host.close();
  server.skip(600_000);
  await page.reload();
  await expect(page.getByText('O professor começa a próxima rodada.')).toBeVisible();
  await expect(page.getByRole('button', { name: /Começar|Pronto/ })).toHaveCount(0);
});

test('the timer is right on a device whose clock is an hour off', async () => {
  const { room, link } = await lobby();
  const page = await openWatchedDevice(browser);
  await page.clock.install({ time: Date.now() + 3_600_000 });
  await page.goto(link);
  await giveName(page, 'Ana');
  await room.command('start');
  await expect(page.getByRole('timer')).toHaveText(/^(3:00|2:\d\d)$/);
});

test('a rude name is refused, and any other is told apart and shown as text', async () => {
  const { room, link } = await lobby();
  const markup = '<img src=x>🎉\u202eשלום';
  for (const name of ['Ana', markup, 'W'.repeat(24)]) await room.seat(name);
  const page = await openWatchedDevice(browser, PHONE);
  await page.goto(link);
  await page.getByLabel('Seu nome').fill('caralho');
  await button(page, 'Jogar').click();
  await expect(page.getByText('Esse nome não pode ser usado')).toBeVisible();
  await giveName(page, 'Ana');
  await expect(heading(page)).toContainText('Ana 2');
  await expect(page.getByText('<img src=x>🎉')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SMALL_PHONE.width);
  await room.command('start');
  await guess(page, 'cabra');
  await expectToFit(page);
});

test('among 39 opponents own rows are read out, the others are summarised, and typing redraws none', async () => {
  const { room, link } = await lobby();
  const rivals = [await room.seat('Bia'), await room.seat('Caio')];
  for (let count = 0; count < 37; count++)
    ok(await takeSeat(room.url, room.code, { name: 'Aluno' }));
  const page = await openWatchedDevice(browser);
  await page.clock.install();
  await page.goto(link);
  await giveName(page, 'Ana');
  await room.command('start');
  await guess(page, 'cabra');
  const live = page.locator('[aria-live], [role=status], [role=alert]');
  await expect(live.filter({ hasText: /C.*A.*B.*R.*A/i }).first()).toBeAttached();
  await expect(page.locator('[data-player]')).toHaveCount(39);

  // React gives an element a new props object whenever its component renders.
  const readProps = () =>
    page
      .getByRole('region', { name: 'Adversários' })
      .evaluateHandle(
        (section) => section[Object.keys(section).find((key) => key.startsWith('__reactProps'))],
      );
  const before = await readProps();
  await page.keyboard.type('por');
  await expect(draftRow(page)).toHaveText(/por/i);
  expect(
    await page.evaluate(([a, b]) => a !== undefined && a === b, [before, await readProps()]),
  ).toBe(true);

  for (const rival of rivals) ok(await rival.guess('corda'));
  await expect(page.locator('[data-player][data-solved=true]')).toHaveCount(2);
  await expect(live.filter({ hasText: /Bia|Caio/ })).toHaveCount(0);
  await page.clock.fastForward(30_000);
  await expect(page.getByText('Adversários que já acertaram: 2 de 39.')).toBeAttached();
});

test('a streamer’s code is in neither the page, the title, a QR code nor the address, even after a reload', async () => {
  const { room } = await lobby();
  const page = await joinAs(browser, room, 'Ana');
  await expect(page.locator('[data-text]')).toHaveAttribute('data-text', new RegExp(room.code));
  await openMenu(page);
  await page.getByLabel('Modo streamer').check();
  await expect(page).toHaveURL(/\/r\/-$/);
  await page.reload();
  await expect(heading(page)).toContainText('Ana');
  expect((await page.content()).replaceAll(' ', '') + page.url()).not.toContain(room.code);
});

test('an unknown room, a locked one and a broken link say what to do, and cost no seat', async () => {
  const { room, link } = await lobby();
  const page = await openWatchedDevice(browser);
  await page.goto(`${room.url}/r/AEIOU`);
  await expect(heading(page)).toHaveText('Sala não encontrada');
  await room.command('lock', { locked: true });
  await page.goto(`${link}#seat=cut-short`);
  await button(page, 'Entrar de novo').click();
  await expect(page.getByText('A sala está trancada. Peça')).toBeVisible();

  await room.command('lock', { locked: false });
  await giveName(page, 'Ana');
  for (const token of ['seat', 'host']) {
    await page.goto(`${link}#${token}=cut-short`);
    await button(page, 'Entrar de novo').click();
    await expect(heading(page)).toContainText('Ana');
  }
});

test.each([
  ['four boards', { words: undefined, boards: 4, length: 8 }, 'abacaxis'],
  [
    'a term of 20 letters with a long clue',
    {
      words: [{ word: 'revolução industriais', clue: 'máquinas a vapor '.repeat(11) }],
      cipher: true,
    },
    'a'.repeat(20),
  ],
])('%s fit 320×480 beside rivals', async (_, settings, word) => {
  const { room } = await lobby({ ...settings, anyGuess: true });
  await Promise.all(['Bia', 'Caio', 'Davi'].map((name) => room.seat(name)));
  const page = await joinAs(browser, room, 'Ana', PHONE);
  await room.command('start');
  await guess(page, word);
  await expectToFit(page);
});

test('a sprint moves on to the next word at once', async () => {
  const { page } = await playing({ mode: 'sprint' }, PHONE);
  await submit(page, 'corda');
  await expect(page.getByText('✓ CORDA! Palavra 2')).toBeVisible();
  expect(await guess(page, 'barco')).toBe('cccac');
});

test('whoever survival puts out is told, plays on, and may watch instead', async () => {
  const { room } = await lobby({ mode: 'survival', words: ['corda', 'barão', 'fuzil'] });
  const rivals = [await room.seat('Bia'), await room.seat('Caio'), await room.seat('Davi')];
  const page = await joinAs(browser, room, 'Ana', PHONE);
  await room.command('start');
  async function winRound(round, word) {
    for (const rival of rivals) {
      await reach(rival, 'playing', round);
      ok(await rival.guess(word));
    }
    await room.command('end');
  }
  await winRound(1, 'corda');
  await expect(page.getByText('Você saiu da disputa nesta rodada')).toBeVisible();
  await room.command('next');
  await expect(page.getByText('Você está fora, mas pode jogar')).toBeVisible();
  await guess(page, 'cabra');
  await winRound(2, 'barao');
  await page.getByLabel('Só assistir às próximas rodadas').click();
  await room.host.until(({ players }) => players.at(-1).watching);
  await room.command('next');
  await expect(heading(page)).toHaveText('Você está assistindo');
});
