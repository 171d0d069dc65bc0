import { keepPlaying } from '@letreiro/client';
import type { Page } from '@playwright/test';
import { ok, openRoom, reach } from '../../apps/server/test/support/room';
import { guess as guessAs } from './audience';
import { expect } from './browser';
import { seat } from './classroom';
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
  await expect(page.getByRole('list', { name: 'Destaques' })).toBeVisible();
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

async function* inAClub(page: Page) {
  const server = await startStillServer();
  const room = await openRoom(server, { words: ['corda'] });
  const rival = await room.seat('Maria Eduarda Silva');
  await page.goto(`${room.url}/r/${room.code}`);
  await giveName(page, 'Ana');
  await room.command('start');
  await submit(page, 'corda');
  await reach(rival, 'playing');
  await guessAs(rival, 'cabra', 'corda');
  await button(page, 'Continuar jogando juntos').click();
  yield 'making a club';
  await button(page, 'Criar clube').click();
  const open = page.getByRole('link', { name: 'Abrir o clube' });
  await expect(open).toBeVisible();
  ok(await keepPlaying(room.url, room.code, rival.token));
  const club = room.url + (await open.getAttribute('href'));

  await page.goto(club);
  await page.getByRole('link', { name: 'Jogar a palavra do dia' }).click();
  await button(page, 'Desistir da palavra').click();
  await button(page, 'Sim, desistir').click();
  await open.click();
  await page.getByText('Acesso e membros').click();
  await expect(button(page, 'Remover')).toBeVisible();
  yield 'the club’s page';
  await button(page, 'Nova temporada').click();
  yield 'a new season';

  await page.goto(club);
  await button(page, 'Lançar um desafio').click();
  await expect(button(page, 'Começar')).toBeVisible();
  yield 'a challenge’s start';
  await page.goto(room.url);
  await expect(page.getByRole('link', { name: /Clube de Ana/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /Terminou/ })).toBeVisible();
  yield 'home, with things to resume';
  await page.evaluate(() => localStorage.clear());
  await page.goto(club);
  await expect(button(page, 'Entrar no clube')).toBeVisible();
  yield 'joining a club';
}

async function* inAChallenge(page: Page) {
  const { url } = await startStillServer();
  await page.goto(`${url}/challenge`);
  await page.getByLabel('Palavra secreta').fill('corda');
  await button(page, 'Mais uma palavra').click();
  await page.keyboard.type('girafa');
  yield 'several words';
  await button(page, 'Criar desafio').click();
  await expect(page.getByText('Ninguém jogou ainda')).toBeVisible();
  const code = new URL(page.url()).searchParams.get('room');
  const earlier = await seat(url, code, 'Maria Eduarda Silva');
  ok(await earlier.send({ type: 'next-word', round: 1 }));
  await earlier.until(({ me }) => me.play);
  ok(await earlier.guess('corda'));
  await page.goto(`${url}/r/${code}`);
  await giveName(page, 'Ana');
  await button(page, 'Começar').click();
  await guess(page, 'cabra');
  yield 'beside an earlier player';
  await submit(page, 'corda');
  await expect(button(page, 'Próxima palavra')).toBeVisible();
  yield 'between two words';
  await button(page, 'Próxima palavra').click();
  await submit(page, 'girafa');
  await expect(button(page, 'Compartilhar')).toBeVisible();
  yield 'the total';
}

async function* asASpectator(page: Page) {
  const server = await startStillServer();
  const room = await openRoom(server, { words: ['corda', 'livro'], spectatorsSee: 'odds' });
  const players = [await room.seat('Ana'), await room.seat('Maria Eduarda Silva')];
  const [ana, maria] = players;
  const visit = (screen: string) => page.goto(`${room.url}/r/${room.code}/${screen}`);
  async function begin(command: string) {
    await room.command(command);
    await Promise.all(players.map((player) => reach(player, 'playing')));
  }
  await begin('start');
  await guessAs(ana, 'zebra', 'borda');
  await guessAs(maria, 'cabra');
  await visit('watch');
  await page.getByRole('region', { name: 'Torcida' }).getByRole('button', { name: /Ana/ }).click();
  await expect(page.getByText('Sua escolha')).toBeVisible();
  await expect(page.getByRole('img', { name: /^Chance de vencer/ }).first()).toBeVisible();
  yield 'odds and picks';
  await visit('stream');
  await expect(page.getByRole('list', { name: 'Corrida' })).toBeVisible();
  yield 'the stream';

  await visit('watch');
  await guessAs(ana, 'corda');
  await room.command('end');
  await expect(page.getByRole('img', { name: /ainda cabiam/ }).first()).toBeVisible();
  yield 'the story';
  await begin('next');
  await guessAs(maria, 'livro');
  await room.command('end');
  await expect(page.getByRole('list', { name: 'Destaques' })).toBeVisible();
  yield 'the finale';
  await visit('stream');
  await expect(page.getByRole('list', { name: 'Destaques' })).toBeVisible();
  yield 'the stream’s finale';

  const final = await openRoom(server, {
    words: ['maçã'],
    accents: 'count',
    spectatorsSee: 'letters',
  });
  await page.goto(`${final.url}/r/${final.code}`);
  await giveName(page, 'Bia');
  await final.command('start');
  await expect(page.getByLabel('Digite o palpite, com acentos')).toBeAttached();
  await guess(page, 'maca');
  yield 'the accents keyboard';
  await page.goto(`${final.url}/r/${final.code}/watch`);
  await expect(page.getByRole('img', { name: /maca/ }).first()).toBeVisible();
  yield 'letters';
}

/** Each tour takes a page through a player's screens, and stops at each with its name. */
export const TOURS = {
  'among friends': amongFriends,
  alone,
  'in a club': inAClub,
  'a challenge of several words': inAChallenge,
  'as a spectator': asASpectator,
};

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
