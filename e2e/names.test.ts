import { test } from 'vitest';
import { connect, ok, reach } from '../apps/server/test/support/room';
import { expect, expectAccessible, PHONE } from './support/browser';
import { createClass, press, seat } from './support/classroom';
import { giveName, openWatchedDevice } from './support/play';
import { browser, serve } from './support/site';

test('a teacher approves the names that she has seen, and reads the guesses that the class cannot', async () => {
  const { url } = await serve();
  const teacher = await openWatchedDevice(browser);
  await teacher.goto(`${url}/classroom`);
  await teacher.getByRole('radio', { name: 'Tema pronto' }).check();
  await teacher.getByRole('radiogroup', { name: 'Temas' }).locator('label').first().click();
  await expect(teacher.getByText('Os temas são públicos')).toBeVisible();
  const { code } = await createClass(teacher, '7º B');
  const spectator = await connect({ url, code });
  expect(spectator.state.view.room.settings).toMatchObject({ shuffle: true, rounds: 6 });

  const phone = await openWatchedDevice(browser, { viewport: PHONE });
  await phone.goto(`${url}/r/${code}`);
  await giveName(phone, 'Dudinha 10');
  await expect(phone.getByText(/até aprovarem o nome .?Dudinha 10/)).toBeVisible();
  const debora = await seat(url, code, 'Débora Melo');
  for (const name of ['Zyx', 'Preto Macaco']) await seat(url, code, name);
  await press(teacher, 'Ver 3 nomes novos');
  await seat(url, code, 'Atrasado 1');
  await expect(teacher.getByRole('button', { name: 'Ver 1 nome novo' })).toBeVisible();
  await expectAccessible(teacher);
  await press(teacher, 'Aprovar os não marcados');
  await teacher.getByRole('button', { name: /Manter o apelido: .?Preto Macaco/ }).click();
  await expect(teacher.getByRole('heading', { name: '1 nome para aprovar' })).toBeVisible();

  const { players } = await spectator.until((view) => view.players[2].name === 'Zyx');
  expect(players.slice(0, 2).map(({ name }) => name)).toEqual(['Dudinha 10', 'Débora Melo']);
  expect(JSON.stringify(players)).not.toMatch(/Macaco|Atrasado/);

  await press(teacher, 'Começar');
  const nonsense = 'z'.repeat((await reach(debora, 'playing')).room.prompt.length);
  ok(await debora.guess(nonsense));
  await press(teacher, 'Encerrar rodada');
  expect((await reach(spectator, 'results')).players[1].words).toEqual([null]);
  await press(teacher, 'Palpites que o telão não mostra');
  await expect(teacher.getByRole('region', { name: 'Só para você' })).toContainText(nonsense);
}, 120_000);
