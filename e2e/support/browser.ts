import { AxeBuilder } from '@axe-core/playwright';
import { chromium, expect as playwrightExpect } from '@playwright/test';
import type { Browser, BrowserContextOptions, Page } from '@playwright/test';
import { CHROMIUM, pathOf } from '../../scripts/programs.js';

/** Playwright's assertions, which wait for their condition. */
export const expect = playwrightExpect.configure({ timeout: 20_000 });

export const SMALL_PHONE = { width: 320, height: 480 };
export const PHONE = { width: 390, height: 844 };
export const LAPTOP = { width: 1366, height: 768 };

/** The system's Chromium, which can reach loopback and nothing else. */
export const launchBrowser = (): Promise<Browser> =>
  chromium.launch({
    executablePath: pathOf(CHROMIUM),
    args: [
      '--host-resolver-rules=MAP classroom.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
      '--no-proxy-server',
      '--disable-background-networking',
    ],
  });

/** The same loopback address under a name that is no secure context, as on a school's network. */
export const onPlainHttp = (url: string): string =>
  url.replace(/\/\/(localhost|127\.0\.0\.1)/, '//classroom.test');

/**
 * Stamps a page's presses as this far apart, however fast the test or slow the machine. A test
 * presses sooner than a person could read, and the pages take that for a slip of the finger.
 */
export async function spacePresses(page: Page, ms: number): Promise<void> {
  await page.evaluate((pressGapMs) => void Object.assign(window, { pressGapMs }), ms);
}

function stampPresses(): void {
  let value = 0;
  const stamp = (event: Event) => {
    value += Number(Reflect.get(window, 'pressGapMs') ?? 1000);
    Object.defineProperty(event, 'timeStamp', { value });
  };
  const keys = location.pathname.includes('projector') ? ['keydown'] : [];
  for (const type of ['click', 'cancel', ...keys]) addEventListener(type, stamp, true);
}

/** A page on a device of its own, by default a laptop in Portuguese with motion reduced. */
export async function openDevice(browser: Browser, options?: BrowserContextOptions): Promise<Page> {
  const context = await browser.newContext({
    locale: 'pt-BR',
    viewport: LAPTOP,
    reducedMotion: 'reduce',
    ...options,
  });
  await context.addInitScript(stampPresses);
  const page = await context.newPage();
  // A page's texts come after its `load` event, and until then its HTML would swallow a press.
  const goto = page.goto.bind(page);
  page.goto = async (url, options) => {
    const response = await goto(url, options);
    if (!options?.waitUntil) {
      await page.locator('#page:not([data-hydrated=true])').waitFor({ state: 'detached' });
    }
    return response;
  };
  return page;
}

/** Fails with every rule that axe finds broken, and where. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary ?? ''}`),
  );
  expect(found).toEqual([]);
}
