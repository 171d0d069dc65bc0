import { createDesk, syncDesk } from '@letreiro/client';
import { deskPath, parseDeskKey, teacherDeskPath } from '@letreiro/core';
import { test } from 'vitest';
import released from '../apps/server/test/fixtures/released-browser.json';
import { expect, expectAccessible, onPlainHttp, openDevice, PHONE } from './support/browser';
import { openListEditor, press } from './support/classroom';
import { giveName, openWatchedDevice } from './support/play';
import { browser, serve } from './support/site';

/** All that a page's browser stores, by key. */
const storedIn = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      [localStorage, sessionStorage]
        .flatMap((storage) => Object.entries(storage))
        .map(([key, text]) => [key.replace('letreiro:v1:', ''), JSON.parse(text)]),
    ),
  );

async function deviceWith(url, stores, options) {
  const page = await openWatchedDevice(browser, options);
  await page.goto(`${url}/no-such-page`);
  await page.evaluate((stores) => {
    for (const [name, value] of Object.entries(stores)) {
      localStorage.setItem(`letreiro:v1:${name}`, JSON.stringify(value));
    }
  }, stores);
  return page;
}

const expectLists = (page, names) =>
  expect
    .poll(async () => (await storedIn(page))['word-lists']?.map(({ name }) => name).sort())
    .toEqual(names);

async function saveList(page, name, word) {
  await page.getByLabel('Digite ou cole as palavras').fill(word);
  await press(page, 'Adicionar à lista');
  await page.getByLabel('Nome da lista').fill(name);
  await page.getByRole('button', { name: /^Salvar/ }).click();
}

async function confirm(page, label) {
  await press(page, label);
  await page.getByRole('dialog').getByRole('button', { name: label }).click();
}

async function shownKey(page) {
  const code = page.locator('svg[data-text*="/desk#key="]');
  return parseDeskKey(await code.getAttribute('data-text'));
}

const wake = (page) => page.evaluate(() => dispatchEvent(new Event('online')));
const expectHome = (page) => expect(page.getByRole('button', { name: 'Criar sala' })).toBeVisible();

test('a saved list gets a desk, which follows its teacher to a phone until the link is replaced', async () => {
  const url = onPlainHttp((await serve()).url);
  const laptop = await openWatchedDevice(browser);
  const addresses = [];
  laptop.on('request', (request) => addresses.push(request.url()));
  await openListEditor(laptop, url);
  await saveList(laptop, 'Frutas', 'banana');
  await expect(laptop.getByText('Guarde o seu link')).toBeVisible();
  await press(laptop, 'Ver meu link');
  await expect(laptop.getByRole('dialog')).toContainText('400 dias');
  const key = await shownKey(laptop);
  await expectAccessible(laptop);
  await press(laptop, 'Já guardei');
  await expect(laptop.getByText('Guarde o seu link')).toBeHidden();

  const phone = await openWatchedDevice(browser, { viewport: PHONE });
  phone.on('request', (request) => addresses.push(request.url()));
  await phone.goto(`${url}/desk`);
  await phone.getByLabel('Link ou chave da mesa').fill(key.toLowerCase().replaceAll('-', ' '));
  await press(phone, 'Abrir');
  await expectHome(phone);
  await expectLists(phone, ['Frutas']);

  await openListEditor(phone, url);
  await phone.context().setOffline(true);
  await phone.getByRole('radio', { name: /salvas/i }).check();
  await phone.getByRole('button', { name: /(Apagar|Excluir).*Frutas/ }).click();
  await press(laptop, 'Nova lista');
  await saveList(laptop, 'Bichos', 'girafa');
  await phone.context().setOffline(false);
  for (const page of [laptop, phone]) {
    await expect(async () => {
      await Promise.all([laptop, phone].map(wake));
      expect((await storedIn(page))['word-lists']).toMatchObject([{ name: 'Bichos' }]);
    }).toPass();
  }

  await laptop.goto(`${url}/desk`);
  await confirm(laptop, 'Trocar o link');
  const next = await shownKey(laptop);
  expect(next).not.toBe(key);
  await laptop.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await expect(laptop.getByText(next)).toBeVisible();
  await expect(laptop.getByRole('button')).toHaveCount(0);
  await phone.goto(url);
  await expect(phone.getByText('O link deste aparelho foi trocado')).toBeVisible();
  await phone.goto(url + deskPath(key));
  await expect(phone.getByText('Este link não abre nenhuma mesa')).toBeVisible();
  expect(phone.url()).toBe(`${url}/desk`);
  await phone.evaluate((path) => location.assign(path), deskPath(next));
  await expectHome(phone);
  expect((await storedIn(phone)).desk.key).toBe(next);
  await phone.goto(url + deskPath(key));
  await expect(phone.getByText('este navegador já tem o novo')).toBeVisible();
  expect(addresses.filter((address) => address.includes(key.slice(10)))).toEqual([]);
});

const clubs = [{ id: 'c', kind: 'class', name: '7º B', ownerToken: 'token', usedAt: 1 }];
const theirs = { 'player-name': 'Rui', 'daily-results:es:1': { '2026-01-01': 2 } };

test("the released pages' stores move in, are set apart from a stranger's, and are forgotten", async () => {
  const { url } = await serve();
  const today = new Date().toISOString().slice(0, 10);
  const own = await deviceWith(url, {
    ...released,
    clubs,
    'daily-results:pt-BR:4': { [today]: 7 },
  });
  await own.goto(url);
  const resume = own.getByRole('region', { name: 'Continue de onde parou' });
  await expect(resume.getByRole('link')).toContainText(['7º B', 'Palavra do dia']);
  await press(own, 'Ver meu link');

  const shared = await deviceWith(url, theirs, { viewport: PHONE });
  await shared.goto(url + deskPath(await shownKey(own)));
  await expect(shared.getByText('1 turma ou clube: 7º B')).toBeVisible();
  expect(await storedIn(shared)).toEqual(theirs);
  await expectAccessible(shared);
  await press(shared, 'Não, deixar separado');
  await expect(shared.getByRole('link', { name: '7º B' })).toBeVisible();
  // The home page drops the seats, whose rooms this server never had.
  const { seats, ...lasting } = released;
  expect(await storedIn(shared)).toMatchObject(lasting);
  expect(await storedIn(shared)).not.toHaveProperty(['daily-results:es:1']);

  await shared.goto(`${url}/desk`);
  await confirm(shared, 'Esquecer este computador');
  await expectHome(shared);
  expect(await storedIn(shared)).toEqual(theirs);
});

test('forgetting a computer waits for the desk, leaves nothing in any tab, and deletes nothing', async () => {
  const { url } = await serve();
  const { key } = await createDesk(url);
  const items = [{ name: 'clubs c', value: JSON.stringify(clubs[0]) }];
  await syncDesk(url, key, { since: (await syncDesk(url, key)).version, items });
  const page = await deviceWith(url, { ...theirs, 'word-list-draft': released['word-list-draft'] });
  await page.goto(url + deskPath(key));
  await press(page, 'Sim, juntar tudo');
  await expect(page.getByRole('link', { name: '7º B' })).toBeVisible();

  const tab = await page.context().newPage();
  await tab.goto(`${url}/desk`);
  await expect(tab.getByText('Tudo salvo na mesa')).toBeVisible();
  await expectAccessible(tab);
  const refusal = { status: 429, json: { error: { code: 'rate-limited' } } };
  await tab.route('**/desk/sync', (route) => route.fulfill(refusal));
  await confirm(tab, 'Esquecer este computador');
  await expect(tab.getByText('nada foi apagado')).toBeVisible();
  await tab.unroute('**/desk/sync');
  await confirm(tab, 'Esquecer este computador');
  await expectHome(tab);
  await expect(page.getByRole('link', { name: '7º B' })).toBeHidden();
  expect(await storedIn(tab)).toEqual({});
  expect((await syncDesk(url, key)).items.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['clubs c', 'daily-results:es:1 2026-01-01', 'word-lists raiz']),
  );
});

test('a colleague copies a shared list, and a quick room asks nothing about a desk', async () => {
  const { url } = await serve();
  const teacher = await deviceWith(url, { 'word-list-draft': released['word-list-draft'] });
  await openListEditor(teacher, url);
  await teacher.getByLabel('Nome da lista').fill('Plantas');
  await press(teacher, 'Compartilhar');
  const link = await teacher.getByLabel('Link da lista').inputValue();

  const namesake = { name: 'Plantas', entries: [{ word: 'folha' }] };
  const colleague = await deviceWith(url, { 'word-lists': [namesake] }, { viewport: PHONE });
  await colleague.goto(link);
  await expect(colleague.getByRole('listitem')).toHaveText(['raiz']);
  await press(colleague, 'Copiar para as minhas listas');
  await expectLists(colleague, ['Plantas', 'Plantas (2)']);
  await expectAccessible(colleague);

  await teacher.keyboard.press('Escape');
  await press(teacher, 'Compartilhar');
  await expect(teacher.getByLabel('Link da lista')).toHaveValue(link);
  await teacher.getByText('Seus links de listas (1)').click();
  await press(teacher, 'Retirar');
  await teacher.locator('[data-key=confirm]').click();
  await expect(teacher.getByText('Link retirado')).toBeVisible();
  await colleague.reload();
  await expect(colleague.getByText('Esta lista não abriu')).toBeVisible();

  const friend = await openWatchedDevice(browser, { viewport: PHONE });
  const asked = [];
  friend.on('request', (request) => asked.push(request.url()));
  await friend.goto(url);
  await press(friend, 'Criar sala');
  await giveName(friend, 'Ana');
  await friend.goto(url);
  await expect(friend.getByRole('region', { name: 'Continue de onde parou' })).toContainText(
    'Esperando',
  );
  expect(asked.filter((address) => address.includes('/api/v1/desk'))).toEqual([]);
  expect(await storedIn(friend)).not.toHaveProperty('desk');
});

test("the packaged app's link opens its desk and goes on to the teacher's page", async () => {
  const { url } = await serve();
  const { key } = await createDesk(url);
  const page = await openDevice(browser);
  await page.goto(url + teacherDeskPath(key));
  await expect(page.getByRole('heading', { name: 'Jogar com a turma' })).toBeVisible();
  expect(JSON.stringify(await storedIn(page))).toContain(key);
});
