import { takeSeat } from '@letreiro/client';
import type { Page } from '@playwright/test';
import { connect, ok } from '../../apps/server/test/support/room';
import { expect } from './browser';

/** Opens the set-up page at the list editor. */
export async function openListEditor(page: Page, url: string): Promise<void> {
  await page.goto(`${url}/classroom`);
  await page.getByRole('radio', { name: 'Minha lista' }).check();
}

/** Chooses a file with the editor's button. */
export async function uploadList(page: Page, buffer: Buffer, name = 'lista.csv'): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Enviar arquivo' }).click();
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

/** Unfolds the set-up page's options, unless they are open. */
export async function openOptions(page: Page): Promise<void> {
  const options = page.locator('details', { has: page.getByLabel('Nome da turma') });
  if ((await options.getAttribute('open')) === null) await options.locator('> summary').click();
}

/** Names the class on the set-up page and creates its room. Leaves the page at the console. */
export async function createClass(page: Page, label: string) {
  await openOptions(page);
  await page.getByLabel('Nome da turma').fill(label);
  await page.getByRole('button', { name: 'Criar a sala' }).click();
  await expect(page.getByRole('button', { name: 'Começar' })).toBeVisible();
  return { code: new URL(page.url()).pathname.split('/')[2] };
}

/** From the set-up page to the console of a class that plays the words in a file. */
export async function setUpClass(
  page: Page,
  url: string,
  { label, file, teams = 0, vetNames = true },
) {
  await openListEditor(page, url);
  await uploadList(page, file);
  await expect(page.getByLabel('Palavra 1', { exact: true })).toBeVisible();
  await openOptions(page);
  await page.getByLabel('Equipes', { exact: true }).selectOption(String(teams));
  await page.getByLabel('Contagem regressiva').selectOption('0');
  if (!vetNames) await page.getByRole('switch', { name: 'Aprovar nomes incomuns' }).uncheck();
  return createClass(page, label);
}

/** Presses a button of the console, such as "Começar" or "Próxima rodada". */
export const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

/** A connected pupil, in a room that a page has created. */
export async function seat(url, code, name) {
  const { token, playerId } = ok(await takeSeat(url, code, { name }));
  return Object.assign(await connect({ url, code, token }), { playerId });
}
