import { it } from 'vitest';
import { openRoom } from '../apps/server/test/support/room';
import { expect, expectAccessible, PHONE } from './support/browser';
import {
  button,
  draftRow,
  giveName,
  guess,
  heading,
  markedRows,
  openWatchedDevice,
  submit,
} from './support/play';
import { browser, serve } from './support/site';

const DAY_MS = 86_400_000;

async function visit(address, options = {}) {
  const page = await openWatchedDevice(browser, options);
  await page.goto(address);
  return page;
}

it('takes a pupil through homework on two devices, and tells a missed word at closing', async () => {
  const server = await serve();
  const words = [{ word: 'girafa', clue: 'Tem pescoço comprido' }, 'tatu'];
  const closesAt = server.now() + 2 * DAY_MS;
  const room = await openRoom(server, { kind: 'homework', label: '7º B', words, closesAt });
  const [ana] = [await room.seat('Ana'), await room.seat('Bia')];
  const link = `${server.url}/r/${room.code}#seat=${ana.token}`;

  const phone = await visit(link, { viewport: PHONE });
  await expect(heading(phone)).toHaveText('Tarefa de casa');
  await button(phone, 'Começar').click();
  await expect(phone.getByText('Tem pescoço comprido')).toBeVisible();
  await guess(phone, 'macaco');
  await phone.close();

  server.skip(DAY_MS);
  const laptop = await visit(link);
  await expect(markedRows(laptop)).toHaveCount(1);
  await submit(laptop, 'girafa');
  await expect(button(laptop, 'Próxima palavra')).toBeFocused();
  await laptop.keyboard.press('Enter');
  await button(laptop, 'Desistir da palavra').click();
  await button(laptop, 'Sim, desistir').click();
  await expect(heading(laptop)).toHaveText('Você acertou 1 de 2');
  await expect(laptop.getByText('Tarefa entregue.')).toBeVisible();
  await expect(laptop.locator('main')).not.toContainText(/tatu|Bia/i);
  await expectAccessible(laptop);

  server.skip(DAY_MS);
  await expect(laptop.getByRole('listitem')).toContainText([/girafa/, /tatu/]);
});

it('sends a challenge of several words, in which a friend races an earlier one’s run', async () => {
  const server = await serve();
  const sender = await visit(`${server.url}/challenge`, { viewport: PHONE });
  await sender.getByLabel('Palavra secreta').fill('corda');
  await button(sender, 'Mais uma palavra').click();
  await sender.keyboard.type('girafa');
  await button(sender, 'Mais uma palavra').click();
  await button(sender, 'Criar desafio').click();
  await expect(sender.getByText('Ninguém jogou ainda')).toBeVisible();
  const link = `${server.url}/r/${new URL(sender.url()).searchParams.get('room')}`;

  const ana = await visit(link, { viewport: PHONE });
  await giveName(ana, 'Ana');
  await button(ana, 'Começar').click();
  await guess(ana, 'cabra');
  server.skip(100_000);
  await submit(ana, 'corda');
  await expect(ana.getByLabel('A palavra era')).toContainText('corda');
  await button(ana, 'Próxima palavra').click();
  await submit(ana, 'girafa');
  await expect(heading(ana)).toHaveText('Você acertou 2 de 2');

  const bia = await visit(link);
  await giveName(bia, 'Bia');
  await expectAccessible(bia);
  await button(bia, 'Começar').click();
  await expect(draftRow(bia)).toBeVisible();
  const anasRun = bia.locator('[data-player="1"]');
  await expect(anasRun.getByRole('img').first()).toHaveAccessibleName(/Ana.*1/);
  await expect(anasRun).not.toHaveAttribute('data-solved');
  server.skip(100_000);
  await bia.reload();
  await expect(anasRun).toHaveAttribute('data-solved', 'true');
  await expect(bia.locator('body')).not.toContainText(/cabra|corda/i);
  await expect(sender.getByRole('listitem')).toContainText([/Ana.*2 de 2/, /Bia.*na palavra 1/]);
});
