import { test } from 'vitest';
import { openRoom } from '../apps/server/test/support/room';
import { expect, openDevice } from './support/browser';
import { firstLoadBytes } from './support/first-load';
import { browser, serve } from './support/site';

/** One text of each language from the group that every page needs. */
const COMMON = {
  'pt-BR': 'Tempo restante',
  en: 'This page does not exist',
  es: 'Tiempo restante',
};

/** A device that keeps every script that it is sent, and every error. */
async function openReader(locale) {
  const page = await openDevice(browser, { locale });
  const [bodies, errors] = [[], []];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) bodies.push(response.text().catch(() => ''));
  });
  const scripts = () => Promise.all(bodies);
  const has = async (text) => (await scripts()).some((script) => script.includes(text));
  async function languages() {
    const all = (await scripts()).join('');
    return Object.keys(COMMON).filter((language) => all.includes(COMMON[language]));
  }
  return { page, errors, has, languages };
}

test.each([
  ['pt-BR', 'Jogar sozinho', 'Habilidade compara'],
  ['es', 'Desafiar a alguien', 'habilidad compara'],
])(
  'a page in %s fetches no other language, and no group that it does not need',
  async (locale, shown, unneeded) => {
    const { url } = await serve();
    const { page, errors, has, languages } = await openReader(locale);
    await page.goto(url, { waitUntil: 'networkidle' });
    await expect(page.getByText(shown)).toBeVisible();
    expect(await languages()).toEqual([locale]);
    expect(await has(shown)).toBe(true);
    expect(await has(unneeded)).toBe(false);
    expect(errors).toEqual([]);
  },
);

test('another language is fetched when it is chosen, and the menu stays open', async () => {
  const { url } = await serve();
  const { page, errors, languages } = await openReader('en');
  await page.goto(url);
  await page.getByRole('button', { name: 'Options' }).click();
  await page.getByRole('radio', { name: 'Português' }).check();
  await expect(page.getByRole('dialog', { name: 'Opções' })).toBeVisible();
  expect(await languages()).toEqual(['pt-BR', 'en']);
  expect(errors).toEqual([]);
});

test('texts that fail to load are asked for again, and no other language shows meanwhile', async () => {
  const { url } = await serve();
  const { page, errors } = await openReader('en');
  let [isDown, dropped] = [true, 0];
  await page.route('**/*.js', async (route) => {
    const response = await route.fetch();
    if (!isDown || !(await response.text()).includes(COMMON.en)) return route.fulfill({ response });
    dropped++;
    return route.abort();
  });
  await page.goto(`${url}/no/such/page`, { waitUntil: 'load' });
  await expect.poll(() => dropped).toBeGreaterThan(2);
  await expect(page.getByText('Esta página não existe')).toBeHidden();
  isDown = false;
  await expect(page.getByRole('heading', { name: COMMON.en })).toBeVisible();
  expect(errors).toEqual([]);
});

test("the room page's first load is under 170 kB with its texts", async () => {
  const server = await serve();
  const room = await openRoom(server, {});
  expect(await firstLoadBytes(browser, `${server.url}/r/${room.code}`)).toBeLessThan(170_000);
});
