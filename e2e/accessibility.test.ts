import { AxeBuilder } from '@axe-core/playwright';
import { afterAll, beforeAll, test } from 'vitest';
import { expect, LAPTOP, launchBrowser, PHONE, SMALL_PHONE } from './support/browser';
import { button, draftRow, heading, markedRows, openWatchedDevice, submit } from './support/play';
import { prefer, startStillServer, TOURS } from './support/player-screens';

let browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

const SIDEWAYS = { width: 667, height: 320 };
const ZOOMED_LAPTOP = { width: 683, height: 384 };

/** A theme changes nothing but colours, so the other rules run once. */
async function axeFaults(page) {
  const faults = [];
  for (const theme of ['contrast', 'dark', 'light']) {
    await prefer(page, 'theme', theme);
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    const axe = new AxeBuilder({ page }).setLegacyMode();
    if (theme !== 'light') axe.withRules(['color-contrast', 'link-in-text-block']);
    for (const { id, nodes } of (await axe.analyze()).violations)
      faults.push(...nodes.map(({ html }) => `${theme}, ${id}: ${html}`));
  }
  return faults;
}

/** Runs in the page. The play screen hides what overflows, so its parts are measured instead. */
async function overflowing() {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const scrolling = [...document.querySelectorAll('html, dialog[open]')].filter(
    (box) => box.scrollWidth > box.clientWidth,
  );
  const cutOff = [...document.querySelectorAll('[data-row], [data-key]')].filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  });
  return [...scrolling, ...cutOff].map((element) => element.outerHTML.slice(0, 80));
}

async function layoutFaults(page) {
  const faults = [];
  for (const size of [LAPTOP, ZOOMED_LAPTOP, SIDEWAYS, PHONE, SMALL_PHONE]) {
    await page.setViewportSize(size);
    for (const language of ['en', 'es', 'pt-BR']) {
      await prefer(page, 'language', language);
      const found = await page.evaluate(overflowing);
      faults.push(...found.map((html) => `${size.width} px, ${language}: ${html}`));
    }
  }
  return faults;
}

test.each(Object.entries(TOURS))(
  'every screen of playing %s passes axe in each theme, and fits each size in each language',
  { timeout: 240_000 },
  async (_, tour) => {
    const page = await openWatchedDevice(browser);
    const faults = [];
    for await (const screen of tour(page)) {
      const found = [...(await layoutFaults(page)), ...(await axeFaults(page))];
      faults.push(...found.map((fault) => `${screen}, ${fault}`));
    }
    expect(faults).toEqual([]);
  },
);

async function tabTo(page, target) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

test('a match is hosted and played by keyboard alone, with rows and results announced', async () => {
  const page = await openWatchedDevice(browser);
  const announced = (text) =>
    expect(page.locator('[aria-live], [role=status]').filter({ hasText: text })).toBeAttached();
  async function press(name) {
    await tabTo(page, button(page, name));
    await page.keyboard.press('Enter');
  }
  async function choose(label, key, value) {
    await tabTo(page, page.getByLabel(label, { exact: true }));
    await page.keyboard.press(key);
    await expect(page.getByLabel(label, { exact: true })).toHaveValue(value);
  }

  await page.goto((await startStillServer()).url);
  await press('Criar sala');
  await tabTo(page, page.getByLabel('Seu nome'));
  await page.keyboard.type('Ana\n');
  await choose('Rodadas', 'ArrowUp', '2');
  await tabTo(page, page.getByText('Mais opções'));
  await page.keyboard.press('Enter');
  await choose('Contagem regressiva', 'ArrowUp', '0');
  await press('Começar');

  for (const round of [1, 2]) {
    await announced(`Rodada ${round} de 2. Digite uma palavra de 5 letras.`);
    await submit(page, 'podem');
    await announced(/P (no lugar certo|em outro lugar|fora da palavra), O .*, M /);
    await submit(page, 'podem');
    await announced('Essa palavra já foi tentada');
    await expect(markedRows(page)).toHaveCount(1);
    await press('Desistir da palavra');
    await press('Sim, desistir');
    await expect(heading(page)).toHaveText(round === 1 ? 'Não foi desta vez' : /venceu|Fim/);
    await expect(heading(page)).toBeFocused();
    await press(round === 1 ? 'Pronto!' : 'Revanche');
  }
  await expect(draftRow(page)).toBeVisible();
});
