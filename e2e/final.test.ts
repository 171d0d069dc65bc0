import { test } from 'vitest';
import { everythingOn, guess, openClass } from './support/audience';
import { expect, expectAccessible, PHONE } from './support/browser';

const HALL = { width: 1920, height: 1080 };
const FRIENDS = { kind: 'friends', spectatorsSee: 'letters', words: ['corda', 'livro'] };

const backgrounds = () =>
  [document.documentElement, document.body].map((box) => getComputedStyle(box).backgroundColor);

test('a final is watched with its letters, streamed without them, told, and found again', async () => {
  const room = await openClass({ ...FRIENDS, shuffle: false }, 4);
  const [ana, bia, caio] = room.pupils;
  const phone = await room.visit(`/r/${room.code}/watch`, { viewport: PHONE });
  const stream = await room.visit(`/r/${room.code}/stream`, {
    viewport: HALL,
    colorScheme: 'dark',
  });
  await expect(stream.getByText('4 jogadores')).toBeVisible();
  expect(await stream.evaluate(backgrounds)).toEqual(Array(2).fill('rgba(0, 0, 0, 0)'));

  await room.start();
  await guess(ana, 'zebra', 'cabra', 'borda');
  await guess(bia, 'corte');
  for (const page of [phone, stream]) {
    const spotlight = page.getByRole('region', { name: 'Em destaque' });
    await expect(spotlight).toContainText(/Ana.*Falta uma letra!/);
    await expect(spotlight.getByRole('img', { name: /^Chance de vencer/ })).toBeVisible();
  }
  await expect.poll(() => everythingOn(phone)).toContain('zebracabraborda');
  expect(await everythingOn(stream)).not.toMatch(new RegExp(`zebra|corte|${room.code}`, 'i'));
  await phone.getByRole('button', { name: 'Ver tudo' }).click();
  await expect(phone.getByText('Rodada com 4 jogadores.')).toBeInViewport();
  await expectAccessible(stream);

  await guess(ana, 'corda');
  await guess(caio, 'zebra', 'cabra', 'borda', 'horda', 'corda');
  await room.command('end');
  const story = phone.getByRole('region', { name: 'Como foi a rodada' });
  await expect(story).toContainText(/Venceu a rodada.*Ana/);
  await expect(story.getByRole('img', { name: /ainda cabiam/ }).first()).toBeVisible();
  await expect(stream.getByText('corda', { exact: true })).toBeVisible();
  expect(await everythingOn(stream)).not.toContain('zebra');
  await expectAccessible(phone);

  await room.command('next');
  await room.opened();
  await guess(caio, 'livro');
  await room.command('end');
  for (const page of [phone, stream]) {
    await expect(page.getByRole('heading', { name: /Vitória de .Caio/ })).toBeVisible();
    const lead = page.getByRole('table', { name: 'A disputa pela ponta' });
    await expect(lead.getByRole('row', { name: /Caio/ })).toHaveText('Caio2º1º');
    await expect(page.getByRole('list', { name: 'Destaques' })).toBeVisible();
  }

  await room.command('start');
  await phone.reload();
  const replay = phone.getByRole('link', { name: 'Rever a partida 1' });
  await phone.goto(room.url + (await replay.getAttribute('href')));
  await phone.getByRole('slider').press('End');
  await expect(phone.getByRole('heading', { name: /Vitória de .Caio/ })).toBeVisible();
});
