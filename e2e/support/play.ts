import type { Browser, BrowserContextOptions, Page } from '@playwright/test';
import { onTestFinished } from 'vitest';
import { expect, openDevice } from './browser';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const heading = (page: Page) => page.getByRole('heading', { level: 1 });
export const markedRows = (page: Page) => page.locator('[data-row=marked]');
export const draftRow = (page: Page) => page.locator('[data-row=draft]').first();
export const openMenu = (page: Page) => page.locator('header > button').click();

/** A device that closes after the test, and fails it on a script error, a CSP violation or a call to another host. */
export async function openWatchedDevice(browser: Browser, options?: BrowserContextOptions) {
  const page = await openDevice(browser, options);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  const hosts = new Set();
  const note = (request) => hosts.add(new URL(request.url()).host);
  page.on('request', note).on('websocket', note);
  onTestFinished(async () => {
    await page.context().close();
    expect(faults).toEqual([]);
    expect([...hosts]).toHaveLength(1);
  });
  return page;
}

/** Answers the name form, and waits until the seat is taken. */
export async function giveName(page: Page, name: string): Promise<void> {
  await page.getByLabel('Seu nome').fill(name);
  await button(page, 'Jogar').click();
  await expect(page.locator('[data-connection=online]')).toBeAttached();
}

/** A new device, seated in a room. */
export async function joinAs(
  browser: Browser,
  { url, code },
  name: string,
  options?: BrowserContextOptions,
) {
  const page = await openWatchedDevice(browser, options);
  await page.goto(`${url}/r/${code}`);
  await giveName(page, name);
  return page;
}

/** Types a word and presses Enter, as soon as the board takes letters. */
export async function submit(page: Page, word: string): Promise<void> {
  await expect(draftRow(page)).toBeVisible();
  await page.keyboard.type(word);
  await page.keyboard.press('Enter');
}

/** Makes a guess and returns its marks, on a single board. */
export async function guess(page: Page, word: string) {
  await expect(draftRow(page)).toBeVisible();
  // A round's last row leaves the screen soon after it comes, so the page itself looks out for it.
  const watch = await page.evaluateHandle(() => {
    const rows = () => document.querySelectorAll<HTMLElement>('[data-row=marked]');
    const [index, seen] = [rows().length, { marks: '' }];
    new MutationObserver((_, observer) => {
      seen.marks = rows()[index]?.dataset.marks ?? '';
      if (seen.marks) observer.disconnect();
    }).observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  await submit(page, word);
  return (await page.waitForFunction((seen) => seen.marks, watch)).jsonValue();
}

/** Fails if the page scrolls, or if a tile or a key is outside the window. */
export async function expectToFit(page: Page): Promise<void> {
  const outside = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('html, header > *, [data-row], [data-key]')]
        .filter((element) => {
          const { left, top, right, bottom } = element.getBoundingClientRect();
          return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
        })
        .map((element) => element.outerHTML.slice(0, 80)),
    );
  await expect.poll(outside).toEqual([]);
}
