import { test } from 'vitest';
import { openClub } from '../apps/server/test/support/club';
import { axeFaults, layoutFaults, tabTo } from './support/accessibility';
import { expect } from './support/browser';
import { button, draftRow, heading, markedRows, openWatchedDevice, submit } from './support/play';
import { startStillServer, TOURS } from './support/player-screens';
import { browser } from './support/site';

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

test('a club is joined, its match started and a winner picked by keyboard alone', async () => {
  const { url, id } = await openClub(await startStillServer(), [], { kind: 'friends' });
  const [ana, fan] = [await openWatchedDevice(browser), await openWatchedDevice(browser)];
  async function press(control) {
    await tabTo(control.page(), control);
    await control.page().keyboard.press('Enter');
  }

  await ana.goto(`${url}/club/${id}`);
  await tabTo(ana, ana.getByLabel('Seu nome'));
  await ana.keyboard.type('Ana\n');
  await press(button(ana, 'Começar uma partida'));
  await press(button(ana, 'Robô fácil'));
  await press(button(ana, 'Começar'));

  await fan.goto(`${ana.url()}/watch`);
  const pick = fan.getByRole('region', { name: 'Torcida' }).getByRole('button', { name: /Ana/ });
  await press(pick);
  await expect(fan.locator('[aria-live]', { hasText: /Sua escolha: .Ana/ })).toBeVisible();
  await expect(pick).toBeFocused();
});
