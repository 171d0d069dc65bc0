import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { onTestFinished, test } from 'vitest';
import { FILTERS, startFilter } from '../test/support/filter';
import { guess as guessAs, openClass } from './support/audience';
import { expect, expectAccessible, openDevice, PHONE } from './support/browser';
import { makeOldest } from './support/oldest-browser';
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
import { browser, WEB_FOLDER } from './support/site';
import { translatePage } from './support/translator';

const WORDS = [
  { word: 'corda', clue: 'Serve para amarrar' },
  { word: 'livro', clue: 'Tem capa e páginas' },
];
const OLDEST_SYNTAX = { target: 'es2022', supported: { 'class-static-blocks': false } };
const WALL = { width: 1024, height: 768 };
const openLesson = () => openClass({ words: WORDS, rounds: 2 }, 2);
const asHost = (room, page) => `/r/${room.code}/${page}#host=${room.hostToken}`;
const winner = (page) => page.locator('li[data-rank="1"]').first();

test('the built scripts, React’s and Next’s too, hold no syntax that the oldest browsers lack', () => {
  const scripts = readdirSync(WEB_FOLDER, { recursive: true }).filter((file) =>
    file.endsWith('.js'),
  );
  const tooNew = scripts.filter((file) => {
    const code = readFileSync(join(WEB_FOLDER, file), 'utf8');
    return (
      /\(\?<[=!]/.test(code) || transformSync(code).code !== transformSync(code, OLDEST_SYNTAX).code
    );
  });
  expect(scripts.length).toBeGreaterThan(20);
  expect(tooNew).toEqual([]);
});

test('a class is played without any feature that the oldest browsers lack', async () => {
  const room = await openLesson();
  async function open(path, viewport) {
    const page = await makeOldest(await openWatchedDevice(browser, { viewport }));
    await page.goto(room.url + path);
    return page;
  }
  const phone = await open(`/r/${room.code}`, PHONE);
  const projector = await open(asHost(room, 'projector'), WALL);
  const teacher = await open(asHost(room, 'host'), WALL);
  await giveName(phone, 'Clara');
  await openMenu(phone);
  await expect(phone.getByRole('dialog')).toBeInViewport({ ratio: 1 });
  await button(phone, 'Fechar').click();
  await expect(phone.getByRole('dialog')).toBeHidden();

  await button(teacher, 'Começar').click();
  expect(await guess(phone, 'cabra')).toBe('caapc');
  await expectToFit(phone);
  expect((await draftRow(phone).boundingBox()).height).toBeGreaterThan(40);
  await expect(teacher.getByText('Clara').first()).toBeVisible();
  await submit(phone, 'corda');
  await room.host.until(({ players }) => players.some(({ score }) => score.solved));
  await room.command('finish');
  await projector.keyboard.press('Space');
  await expect(winner(projector)).toContainText('Clara');
  // The podium is drawn in container units: its tallest step is 40 of them wide.
  const stage = projector.locator('div:has(> ol > li[data-rank])').first();
  const share = async () =>
    (await winner(projector).boundingBox()).width / (await stage.boundingBox()).width;
  await expect.poll(share).toBeCloseTo(0.4, 1);
  await expect(winner(projector)).toBeInViewport({ ratio: 1 });

  await teacher.goto(room.url + asHost(room, 'report'));
  const download = teacher.waitForEvent('download');
  await teacher.getByRole('button', { name: /CSV/ }).click();
  expect((await download).suggestedFilename()).toMatch(/\.csv$/);
});

test.each([
  { what: 'has scripts off', says: 'precisa de JavaScript', options: { javaScriptEnabled: false } },
  {
    what: 'is too old',
    says: 'antigo demais',
    age: (page) => page.addInitScript('delete Intl.DisplayNames'),
  },
  {
    what: 'cannot read the scripts',
    says: 'antigo demais',
    age: (page) =>
      page.route('**/_next/**/*.js', (route) =>
        route.fulfill({ body: 'newer syntax', contentType: 'text/javascript' }),
      ),
  },
])('a browser that $what gets a plain notice', async ({ says, options, age }) => {
  const room = await openLesson();
  const page = await openDevice(browser, { viewport: PHONE, ...options });
  onTestFinished(() => page.context().close());
  await age?.(page);
  await page.goto(`${room.url}/r/${room.code}`, { waitUntil: 'load' });
  const notice = page.locator('.browser-notice:visible');
  await expect(notice.locator('p')).toHaveCount(3);
  expect(await notice.innerText()).toContain(says);
  expect(await notice.boundingBox()).toEqual({ x: 0, y: 0, ...PHONE });
});

test('a translated match goes on, and its tiles, keys, code and names stay as they are', async () => {
  const room = await openLesson();
  const phone = await joinAs(browser, room, 'Clara', { viewport: PHONE });
  const pages = [
    phone,
    await room.visit(asHost(room, 'projector')),
    await room.visit(asHost(room, 'host')),
  ];
  const projector = pages[1];
  for (const page of pages) await translatePage(page);
  async function expectUntouched() {
    for (const page of pages) {
      await expect(page.locator('font').first()).toBeAttached();
      const translated = await page.locator('font font').allTextContents();
      expect(
        translated.filter((text) =>
          new RegExp(`Clara|Bia|${room.code}|«(cabra|corda|livro)»`).test(text),
        ),
      ).toEqual([]);
    }
    await expect(phone.locator(':is([data-key], [data-row]) font')).toHaveCount(0);
  }

  await expectUntouched();
  for (const [index, { word, clue }] of WORDS.entries()) {
    await room.start(index === 0 ? 'start' : 'next');
    for (const page of [phone, projector]) {
      await expect(page.locator('font font', { hasText: clue })).toBeVisible();
    }
    await guess(phone, 'cabra');
    await expectUntouched();
    await guess(phone, word);
    for (const pupil of room.pupils) await guessAs(pupil, 'cabra', 'zebra', word);
    await expect(phone.locator('[data-key]')).toHaveCount(0);
    await expectUntouched();
  }
  await expect(projector.getByText(WORDS[0].clue)).toHaveCount(0);
  await projector.keyboard.press('Space');
  for (const page of [phone, projector]) await expect(winner(page)).toContainText('Clara');
  await expectUntouched();
});

test('a crash shows our own page in the reader’s language, which leads back to the board', async () => {
  const room = await openLesson();
  const page = await openDevice(browser, { viewport: PHONE });
  onTestFinished(() => page.context().close());
  await page.goto(`${room.url}/r/${room.code}`);
  await giveName(page, 'Clara');
  await room.start();
  await guess(page, 'cabra');
  await page.evaluate(() => localStorage.setItem('letreiro:v1:language', '"es"'));
  await page.reload();
  await expect(markedRows(page)).toHaveCount(1);
  // As an extension might: React throws when it next takes this row off the page.
  await draftRow(page).evaluate((row) => {
    for (const tile of row.querySelectorAll('[translate]')) tile.remove();
  });
  await page.keyboard.type('l');
  await expect(heading(page)).toHaveText('Algo salió mal en esta página');
  await expectAccessible(page);
  await button(page, 'Volver a la sala').click();
  await expect(markedRows(page)).toHaveCount(1);
});

test('under a forced dark mode the QR code stays black on white', async () => {
  const room = await openLesson();
  const page = await room.visit(asHost(room, 'projector'));
  await page.evaluate(() => (document.documentElement.dataset.theme = 'light'));
  const devtools = await page.context().newCDPSession(page);
  const code = page.locator('svg[data-text]:has(img)');
  // Its rounded corners show the page, so only what is inside them is compared.
  const { x, y, width, height } = await code.boundingBox();
  const clip = { x: x + 15, y: y + 15, width: width - 30, height: height - 30 };
  const [plainPage, plainCode] = [await page.screenshot(), await page.screenshot({ clip })];
  await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await page.screenshot()).equals(plainPage)).toBe(false);
  expect((await page.screenshot({ clip })).equals(plainCode)).toBe(true);
});

test('a keyboard in another alphabet gets a hint', async () => {
  const room = await openLesson();
  const page = await joinAs(browser, room, 'Clara');
  await room.start();
  await expect(draftRow(page)).toBeVisible();
  await page.locator('body').dispatchEvent('keydown', { key: 'ф', code: 'KeyA' });
  await expect(page.getByText('Seu teclado está em outro alfabeto')).toBeVisible();
});

test.each(['projector', 'host'])('the %s page keeps the screen awake', async (name) => {
  const room = await openLesson();
  const page = await openWatchedDevice(browser);
  await page.addInitScript(() => {
    navigator.wakeLock.request = async (type) => void (window.locked = type);
  });
  await page.goto(room.url + asHost(room, name));
  await expect.poll(() => page.evaluate('window.locked')).toBe('screen');
});

test('behind a filter that swallows WebSockets a pupil plays, and the next page does not wait', async () => {
  const room = await openLesson();
  const filter = await startFilter(room.url, FILTERS['swallows the upgrade']);
  onTestFinished(filter.close);
  const page = await joinAs(browser, { ...room, url: filter.url }, 'Clara');
  await room.start();
  expect(await guess(page, 'cabra')).toBe('caapc');
  expect(filter.handshakes).toEqual(['websocket', 'polling']);
  await page.reload();
  await expect(markedRows(page)).toHaveCount(1);
  expect(filter.handshakes).toEqual(['websocket', 'polling', 'polling']);
});

test('a private link that an app has added a query to still leaves no secret in the address', async () => {
  const room = await openLesson();
  const page = await room.visit(asHost(room, 'host?from=mail'));
  await expect(button(page, 'Começar')).toBeVisible();
  await page.waitForLoadState('networkidle');
  expect(page.url()).toBe(`${room.url}/r/${room.code}/host?from=mail`);
  expect(await page.evaluate(() => JSON.stringify(history.state))).not.toContain(room.hostToken);
});
