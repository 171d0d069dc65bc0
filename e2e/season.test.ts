import { createClub } from '@letreiro/client';
import { toKey } from '@letreiro/core';
import { it } from 'vitest';
import { PACKS } from '../apps/server/src/words/packs';
import { connect, ok, openRoom } from '../apps/server/test/support/room';
import { expect, expectAccessible, PHONE } from './support/browser';
import { button, guess, heading, joinAs, openWatchedDevice, submit } from './support/play';
import { browser, serve } from './support/site';

const DAY_MS = 86_400_000;
const DEVICE = { viewport: PHONE, permissions: ['clipboard-read', 'clipboard-write'] };

const link = (page, name) => page.getByRole('link', { name, exact: true });
const rowsOf = (page, name) => page.getByRole('table', { name }).locator('tbody tr');
const cellsOf = (row) => row.locator('th, td');

async function copied(page, name) {
  await page.bringToFront();
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await button(page, name).click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe('');
  return read();
}

async function giveUp(page) {
  await button(page, 'Desistir da palavra').click();
  await button(page, 'Sim, desistir').click();
}

/** A pack's first word is known to the test, and leaves the host ranked, as a list would not. */
const PACK = PACKS.find(({ id }) => id === 'pt-algoritmos');
const WORD = toKey(PACK.words[0].word, PACK.language);

async function startOneWord(host) {
  const settings = { pack: PACK.id, rounds: 1, countdownSeconds: 0 };
  ok(await host.send({ type: 'configure', settings }));
  ok(await host.send({ type: 'start' }));
}

it(
  'takes friends through two evenings of a season, and into the next',
  { timeout: 240_000 },
  async () => {
    const server = await serve({ keepDays: 3 });

    // The first evening: a quick room, which becomes a club on its podium.
    const first = await openRoom(server);
    const ana = await joinAs(browser, first, 'Ana', DEVICE);
    const bia = await joinAs(browser, first, 'Bia', DEVICE);
    await startOneWord(first.host);
    await submit(ana, WORD);
    await giveUp(bia);
    await button(ana, 'Continuar jogando juntos').click();
    await ana.getByLabel('Nome do clube').fill('Os <Primos>');
    await button(ana, 'Criar clube').click();
    await expect(ana.getByText('Temporada 1: Ana 1 × Bia 0')).toBeVisible();
    await button(bia, 'Entrar no clube').click();
    await expect(link(bia, 'Abrir o clube')).toBeVisible();
    const message = (await copied(bia, 'Compartilhar')).split('\n');
    expect(message.slice(1, 3)).toEqual(['🏆 Vitória de Ana', 'Temporada 1: Ana 1 × Bia 0']);
    const address = message.at(-1);
    expect(address).toMatch(/\/club\/[\w-]+$/);
    for (const page of [ana, bia]) await link(page, 'Abrir o clube').click();
    first.host.close();

    // A week later the room has expired. Bia starts a game, and Caio comes by the lasting link.
    server.skip(7 * DAY_MS);
    await server.restart();
    await bia.reload();
    await button(bia, 'Começar uma partida').click();
    await expect(bia.locator('[data-connection=online]')).toBeAttached();
    const caio = await openWatchedDevice(browser, DEVICE);
    await caio.goto(address);
    await expect(caio.getByText('Tem partida agora, com 1 pessoa')).toBeVisible();
    await caio.getByLabel('Seu nome').fill('ana');
    await button(caio, 'Entrar no clube').click();
    await expect(caio.getByText(/Esse nome já é de alguém/).first()).toBeVisible();
    await caio.getByLabel('Seu nome').fill('Caio');
    await button(caio, 'Entrar no clube').click();
    await button(caio, 'Entrar na partida').click();
    await expect(caio.locator('[data-connection=online]')).toBeAttached();
    // Ana was sent the room's own link, and still plays as herself.
    await ana.goto(bia.url());
    await expect(ana.getByText(/Vale para a temporada/)).toBeVisible();
    await button(ana, 'Jogar').click();
    await expect(ana.locator('[data-connection=online]')).toBeAttached();

    const [{ code, hostToken }] = await bia.evaluate(() =>
      JSON.parse(localStorage.getItem('letreiro:v1:seats')),
    );
    const host = await connect({ url: server.url, code, hostToken });
    expect(host.state.view.room.settings.adaptivePace).toBe(true);
    await startOneWord(host);
    await guess(ana, WORD);

    await submit(caio, WORD);
    await giveUp(bia);
    await expect(ana.getByText('Temporada 1: Ana 2 × Caio 0 × Bia 0')).toBeVisible();
    for (const page of [ana, caio]) await link(page, 'Abrir o clube').click();

    await expect(heading(ana)).toHaveText('Os <Primos>');
    await expect(cellsOf(rowsOf(ana, 'Temporada 1').first())).toContainText([
      '1',
      'Ana🔥 2 seguidas',
      '2',
      '2',
    ]);
    await expect(cellsOf(rowsOf(caio, 'Confronto direto'))).toHaveText([
      'Ana',
      '0',
      '0',
      '1',
      'Bia',
      '1',
      '0',
      '0',
    ]);
    await expect(ana.getByText(/guardado por 400 dias/)).toBeVisible();

    // The daily word: Ana learns that Caio has played, and not how it went.
    await link(caio, 'Jogar a palavra do dia').click();
    await giveUp(caio);
    await expect(caio.getByRole('region', { name: 'Os <Primos>' })).toContainText(
      'CaioNão acertou',
    );
    await ana.reload();
    await expect(
      ana.getByRole('region', { name: 'Palavra do dia' }).getByRole('listitem'),
    ).toHaveText('CaioJá jogou');
    await ana.getByText('Acesso e membros').click();
    await expect(button(ana, 'Link de acesso')).toHaveCount(2);
    await expectAccessible(ana);

    // Ana, on a laptop by her private link, starts the next season and a challenge in it.
    const laptop = await openWatchedDevice(browser);
    await laptop.goto(await copied(ana, 'Copiar meu link de acesso'));
    await button(laptop, 'Nova temporada').click();
    await button(laptop.getByRole('dialog'), 'Nova temporada').click();
    await expect(laptop.getByText('Nenhuma partida nesta temporada')).toBeVisible();
    await expect(laptop.getByRole('region', { name: 'Campeões' })).toContainText(
      'AnaTemporada 1 · 2 vitórias',
    );
    await laptop.getByRole('combobox', { name: 'Temporada' }).selectOption('1');
    await expect(rowsOf(laptop, 'Temporada 1')).toHaveCount(3);
    expect(laptop.url()).toBe(address);
    await button(laptop, 'Lançar um desafio').click();
    await expect(button(laptop, 'Começar')).toBeVisible();
    await bia.goto(address);
    await button(bia, 'Abrir o desafio em andamento').click();
    await expect(bia.getByRole('listitem')).toContainText(['Ana', 'Bia']);
    await link(bia, 'Abrir o clube').click();
    await expect(bia).toHaveURL(address);

    // Davi had played the daily word before he joined, and it counts all the same.
    const davi = await openWatchedDevice(browser, DEVICE);
    await davi.goto(`${server.url}/solo?play=daily&language=pt-BR&boards=1`);
    await giveUp(davi);
    await expect(button(davi, 'Compartilhar')).toBeVisible();
    await davi.goto(address);
    await davi.getByLabel('Seu nome').fill('Davi');
    await button(davi, 'Entrar no clube').click();
    await expect(davi.getByRole('region', { name: 'Palavra do dia' })).toContainText(
      'DaviNão acertou',
    );
  },
);

it('puts friends who start at the same moment in one room', async () => {
  const { url } = await serve();
  const { id } = ok(await createClub(url, { kind: 'friends', name: 'Primos' }));
  const pages = [];
  for (const name of ['Ana', 'Bia']) {
    const page = await openWatchedDevice(browser, DEVICE);
    await page.goto(`${url}/club/${id}`);
    await page.getByLabel('Seu nome').fill(name);
    await page.keyboard.press('Enter');
    await expect(button(page, 'Começar uma partida')).toBeVisible();
    pages.push(page);
  }
  const held = [];
  for (const page of pages) {
    await page.route('**/api/v1/rooms', (route) => {
      if (held.push(route) === pages.length) for (const one of held) void one.continue();
    });
    await button(page, 'Começar uma partida').click();
  }
  for (const page of pages) await expect(page.locator('[data-connection=online]')).toBeAttached();
  expect(held).toHaveLength(2);
  expect(pages[0].url()).toBe(pages[1].url());
});
