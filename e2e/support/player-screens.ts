import type { Page } from '@playwright/test';
import { ok, openRoom, reach } from '../../apps/server/test/support/room';
import { expect } from './browser';
import { button, draftRow, giveName, guess, heading, openMenu, submit } from './play';
import { serve } from './site';

/** A server whose clock stands still, so that no screen moves on while it is being checked. */
export async function startStillServer() {
  let time = Date.now();
  const server = await serve({ now: () => time });
  return { ...server, skip: (ms: number) => void (time += ms) };
}

async function* amongFriends(page: Page) {
  const server = await startStillServer();
  const words = [{ word: 'corda', clue: 'Serve para pular e para amarrar' }, 'barão'];
  const room = await openRoom(server, { words, countdownSeconds: 10 });
  const rivals = [await room.seat('Bia'), await room.seat('Maria Eduarda Nascimento')];
  await page.goto(`${room.url}/r/${room.code}#host=${room.hostToken}`);
  await expect(page.getByText('Lista de 2 palavras')).toBeVisible();
  yield 'join';
  await giveName(page, 'Ana');
  await page.getByText('Mais opções').click();
  yield 'the host’s lobby';

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await room.command('remove', { playerId: room.host.state.view.players.at(-1).id });
  await giveName(page, 'Caio');
  await expect(page.getByText('Chame o pessoal')).toBeVisible();
  yield 'a guest’s lobby';
  await room.command('start');
  await expect(page.getByText('Começa em')).toBeVisible();
  yield 'countdown';
  server.skip(10_000);
  await guess(page, 'cabra');
  for (const rival of rivals) ok(await rival.guess('termo'));
  await page.keyboard.type('co');
  yield 'play';
  await openMenu(page);
  await button(page, 'Continuar em outro lugar').click();
  yield 'menu';
  await page.keyboard.press('Escape');
  await submit(page, 'rda');
  await expect(heading(page)).toHaveText('Acertou em 2 tentativas!');
  yield 'sidelines';
  await room.command('end');
  await expect(button(page, 'Pronto!')).toBeVisible();
  yield 'results';
  await button(page, 'Ver análise').click();
  await expect(page.getByText('Habilidade compara')).toBeVisible();
  yield 'analysis';
  await room.command('next');
  server.skip(10_000);
  for (const rival of rivals) {
    await reach(rival, 'playing', 2);
    ok(await rival.guess('barao'));
  }
  await room.command('end');
  await expect(button(page, 'Revanche')).toBeVisible();
  yield 'podium';
}

async function* alone(page: Page) {
  const { url } = await startStillServer();
  await page.goto(url);
  yield 'home';
  await page.goto(`${url}/solo`);
  await expect(page.getByRole('link', { name: /Lendas e festas/ })).toBeVisible();
  yield 'solo menu';
  await page.getByRole('link', { name: /Quatro de uma vez/ }).click();
  await guess(page, 'podem');
  yield 'four boards';
  await button(page, 'Desistir da palavra').click();
  await button(page, 'Sim, desistir').click();
  await expect(button(page, 'Compartilhar')).toBeVisible();
  yield 'daily result';
  await page.goto(`${url}/solo?play=pack&pack=pt-biomas`);
  await expect(button(page, 'Começar')).toBeVisible();
  yield 'pack';

  await page.goto(`${url}/challenge`);
  await page.getByLabel('Palavra secreta').fill('revolução industriais');
  await page.getByLabel('Dica').fill('Começaram com as máquinas a vapor');
  yield 'challenge form';
  await button(page, 'Criar desafio').click();
  await expect(page.getByText('Ninguém jogou ainda')).toBeVisible();
  yield 'sent challenge';
  await page.goto(`${url}/r/${new URL(page.url()).searchParams.get('room')}`);
  await giveName(page, 'Ana');
  await guess(page, 'revolucaofrancesaxyz');
  await expect(draftRow(page)).toBeVisible();
  yield 'long term';
  await submit(page, 'revolucaoindustriais');
  await expect(button(page, 'Compartilhar')).toBeVisible();
  yield 'challenge result';
  await page.goto(`${url}/r/BCDFGH`);
  await expect(heading(page)).toHaveText('Sala não encontrada');
  yield 'unknown room';
}

/** Each tour takes a page through a player's screens, and stops at each with its name. */
export const TOURS = { 'among friends': amongFriends, alone };

/** Changes a preference on the live page, as another tab would. */
export const prefer = (page: Page, name: 'theme' | 'language', value: string) =>
  page.evaluate(
    async ([name, value]) => {
      localStorage.setItem(`letreiro:v1:${name}`, JSON.stringify(value));
      dispatchEvent(new StorageEvent('storage'));
      await new Promise(requestAnimationFrame);
    },
    [name, value],
  );
