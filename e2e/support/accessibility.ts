import { AxeBuilder } from '@axe-core/playwright';
import { expect, LAPTOP, PHONE, SMALL_PHONE } from './browser';
import { prefer } from './player-screens';

const SIDEWAYS = { width: 667, height: 320 };
const ZOOMED_LAPTOP = { width: 683, height: 384 };

/** A theme changes nothing but colours, so the other rules run once. */
export async function axeFaults(page) {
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

/** What overflows at each size, in each language. */
export async function layoutFaults(page) {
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

/** Presses Tab until the focus is on the target. */
export async function tabTo(page, target) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}
