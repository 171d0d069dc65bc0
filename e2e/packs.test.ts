import { test } from 'vitest';
import { connect } from '../apps/server/test/support/room';
import { expect } from './support/browser';
import { createClass, press } from './support/classroom';
import { openWatchedDevice } from './support/play';
import { browser, serve } from './support/site';

test('a pack is found by subject and age, and its copy is a list to edit and play', async () => {
  const { url } = await serve();
  const page = await openWatchedDevice(browser);
  await page.goto(`${url}/classroom`);
  await page.getByRole('radio', { name: 'Tema pronto' }).check();
  const titles = page.getByRole('radiogroup', { name: 'Temas' }).locator('strong');

  await page.getByLabel('Matéria').selectOption({ label: 'História' });
  await page.getByLabel('Idade', { exact: true }).selectOption({ label: '5 anos' });
  await expect(page.getByText('Nenhum tema com essa busca')).toBeVisible();
  await page.getByLabel('Matéria').selectOption({ label: 'Leitura e escrita' });
  await page.getByLabel('Buscar').fill('bichos');
  await expect(titles).toHaveText(['Bichos de perto']);

  await titles.click();
  await press(page, 'Copiar para editar');
  const first = page.getByLabel('Palavra 1', { exact: true });
  await expect(first).toHaveValue('gato');
  await first.fill('gata');
  const { code } = await createClass(page, '1º A');
  const spectator = await connect({ url, code });
  expect(spectator.state.view.room.settings).toMatchObject({ wordCount: 20, pack: null });
});

test('a spelling pack played alone wants its accents typed', async () => {
  const { url } = await serve();
  const page = await openWatchedDevice(browser);
  await page.goto(`${url}/solo?play=pack&pack=pt-acentos`);
  await press(page, 'Começar');
  await expect(page.getByRole('button', { name: 'Outros acentos' })).toBeVisible();
});
