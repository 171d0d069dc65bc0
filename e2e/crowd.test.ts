import { test } from 'vitest';
import { ok } from '../apps/server/test/support/room';
import { everythingOn, guess, openClass } from './support/audience';
import { expect, expectAccessible, PHONE, SMALL_PHONE } from './support/browser';
import {
  button,
  expectToFit,
  giveName,
  joinAs,
  openMenu,
  openWatchedDevice,
  submit,
} from './support/play';
import { browser, serve } from './support/site';

const WORDS = ['corda', 'livro'];

test('a room for friends starts at odds, and its host can change that and silence the crowd', async () => {
  const { url } = await serve();
  const host = await openWatchedDevice(browser, { viewport: PHONE });
  await host.goto(url);
  await button(host, 'Criar sala').click();
  await giveName(host, 'Ana');
  await expect(host.getByText('Quem assiste vê as chances de cada um')).toBeVisible();
  const fan = await openWatchedDevice(browser);
  await fan.goto(`${host.url()}/watch`);
  const crowd = fan.getByRole('region', { name: 'Torcida' });
  await expect(crowd).toContainText('Quando a partida começar');

  await openMenu(host);
  await host.getByRole('switch', { name: 'Torcida participa' }).click();
  await expect(crowd).toHaveCount(0);
  await host.keyboard.press('Escape');
  await host.getByText('Mais opções').click();
  await host.getByRole('radio', { name: 'Chances' }).press('ArrowRight');
  await expect(host.getByText('Quem assiste vê todas as letras')).toBeAttached();
});

test('a spectator picks, cheers and keeps a tally, while a friend who has solved sees letters', async () => {
  const room = await openClass({ kind: 'friends', spectatorsSee: 'odds', words: WORDS }, 2);
  const [ana, bia] = room.pupils;
  const lu = await joinAs(browser, room, 'Lu');
  const fan = await room.visit(`/r/${room.code}/watch`, { viewport: PHONE });
  const projector = await room.visit(`/r/${room.code}/projector`);
  await room.start();
  const crowd = fan.getByRole('region', { name: 'Torcida' });
  const ballot = (name) => crowd.getByRole('button', { name });
  await ballot(/Ana/).press('Enter');
  await expect(projector.getByText('Favoritos da torcida').locator('..')).toContainText('Ana 100%');
  await fan.reload();
  await expect(ballot(/Ana/)).toHaveAttribute('aria-pressed', 'true');
  await ballot(/Lu/).press('Enter');
  await expect(ballot(/Lu/)).toContainText('100%');
  await expect(projector.getByText('Favoritos da torcida (1)')).toBeVisible();
  await crowd.getByRole('group').last().getByRole('button').first().click();
  await expect(projector.locator('[data-cheer=clap]')).toBeVisible();
  await expectAccessible(fan);

  await guess(bia, 'zebra');
  expect(await everythingOn(lu)).not.toContain('zebra');
  await submit(lu, 'corda');
  await guess(bia, 'tigre');
  await expect.poll(() => everythingOn(lu), { timeout: 20_000 }).toContain('zebratigre');
  await expect(lu.getByText('Você já vê as letras dos outros')).toBeVisible();
  for (const page of [fan, projector]) expect(await everythingOn(page)).not.toMatch(/zebra|corda/);
  await expect(ballot(/Ana/)).toBeDisabled();

  await room.command('end');
  await expect(crowd).toContainText('Você acertou');
  await room.start('next');
  await ballot(/Bia/).click();
  await expect(crowd).toContainText('Sua escolha');
  await guess(ana, 'livro');
  await room.command('end');
  await expect(crowd).toContainText('Seus acertos: 1 de 2');
});

test('in a room of 200 a player sees the leaders and their own place, and anyone can be picked', async () => {
  const room = await openClass({ words: WORDS }, 199, 3);
  const page = await joinAs(browser, room, 'Rita', { viewport: SMALL_PHONE });
  const fan = await room.visit(`/r/${room.code}/watch`);
  await room.start();
  const leaders = page.getByRole('list', { name: 'Líderes' });
  await expect(leaders).toContainText('200 jogando');
  await expect(fan.getByRole('list', { name: 'Corrida' })).toBeVisible();
  const crowd = fan.getByRole('region', { name: 'Torcida' });
  await expect(crowd).toHaveCount(0);
  ok(await room.host.send({ type: 'allow-crowd', allowed: true }));
  await crowd.getByLabel('Todos os jogadores').selectOption({ label: 'Rita' });
  await expect(crowd.getByRole('button', { pressed: true })).toContainText('Rita');

  for (const [misses, pupil] of room.pupils.entries()) {
    await guess(pupil, ...['zebra', 'tigre'].slice(0, misses), 'corda');
  }
  await expect(leaders.getByRole('listitem')).toHaveText([/Ana/, /Bia/, /Caio/, /4º Você/]);
  await expectToFit(page);
  await expectAccessible(page);
});
