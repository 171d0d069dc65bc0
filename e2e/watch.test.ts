import { test } from 'vitest';
import { ok } from '../apps/server/test/support/room';
import { boardsOf, everythingOn, guess, openClass } from './support/audience';
import { expect, expectAccessible, SMALL_PHONE } from './support/browser';

const WORDS = ['corda', 'livro', 'nuvem', 'praia'];

const watch = (room, options = {}) => room.visit(`/r/${room.code}/watch`, options);
const commentary = (page) => page.getByRole('region', { name: 'Narração' });
const scrollsSideways = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

async function openReplay(room, options = {}) {
  const { host } = await room.host.until((view) => view.host.replayId);
  return room.visit(`/replay/${host.replayId}`, options);
}

test('a spectator follows a match from the lobby to the podium, and sees no letter early', async () => {
  const room = await openClass({ words: WORDS, rounds: 2, teams: 2 }, 3);
  const [ana, bia] = room.pupils;
  const page = await watch(room);
  await expect(page.getByText('3 jogadores')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Quero jogar' })).toHaveAttribute(
    'href',
    `/r/${room.code}`,
  );
  await room.start();
  await expect(page.getByRole('timer', { name: 'Tempo restante' })).toBeVisible();
  await expect(boardsOf(page)).toHaveCount(3);
  await guess(ana, 'zebra', 'tigre', 'fruta', 'vento', 'borda');
  await expect(commentary(page)).toContainText('Ana: falta uma letra, última tentativa');

  await page.reload();
  await expect(commentary(page)).toContainText('Ana: falta uma letra, última tentativa');
  // A pupil on a last try is not put in the large place, and with no points nobody is first.
  const spotlight = page.getByRole('region', { name: 'Em destaque' });
  await expect(spotlight).toContainText('Quem vai acertar agora?');
  await expect(page.locator('[data-rank]')).toHaveCount(0);

  const track = page.getByRole('list', { name: 'Corrida' });
  await track.getByRole('button', { name: /Acompanhar .Bia/ }).press('Enter');
  await guess(bia, 'merda', 'corda');
  const followed = page.getByRole('region', { name: /Acompanhando .Bia/ });
  await expect(followed).toContainText('Acertou primeiro!');
  await expect(track.getByRole('img', { name: '1º lugar' })).toHaveCount(1);
  await followed.getByRole('button', { name: 'Voltar ao automático' }).click();
  await expect(spotlight).toContainText('Bia');
  ok(await bia.send({ type: 'react', reaction: 'fire' }));
  await expect(page.locator('[data-reaction=fire]')).toContainText('Bia');
  expect(await everythingOn(page)).not.toMatch(/corda|zebra|livro/);
  await expectAccessible(page);

  await room.command('pause');
  await expect(page.getByText('Jogo pausado')).toBeVisible();
  await expect(page.locator('[data-mark]')).toHaveCount(0);
  await room.command('resume');
  await room.command('end');
  await expect(page.getByRole('link', { name: 'corda: ver no dicionário' })).toBeVisible();
  expect(await everythingOn(page)).toContain('zebratigre');
  expect(await everythingOn(page)).not.toMatch(/merda|livro/);
  await room.command('finish');
  const podium = page.getByRole('list', { name: 'Pódio' });
  // Caio is third, with no points.
  await expect(podium.getByRole('listitem')).toHaveText([/Bia/, /Ana/]);
  await expect(podium.locator('[data-rank="1"]')).toContainText('Bia');
  await expectAccessible(page);
});

test('a match in which nobody scored has no podium to watch, nor on the console', async () => {
  const room = await openClass({ words: WORDS }, 3);
  await room.start();
  await room.command('finish');
  for (const screen of ['watch', `host#host=${room.hostToken}`]) {
    const page = await room.visit(`/r/${room.code}/${screen}`);
    await expect(page.getByRole('list', { name: 'Classificação' })).toContainText('Caio');
    await expect(page.getByRole('list', { name: 'Pódio' })).toHaveCount(0);
  }
});

test('a large room is drawn a page at a time, anyone can be found, and bots are labelled', async () => {
  const room = await openClass({ words: WORDS }, 120, 0);
  await room.command('add-bot', { level: 'easy' });
  await room.start();
  const page = await watch(room);
  await expect(boardsOf(page)).toHaveCount(48);
  await page.getByRole('button', { name: 'Tabuleiros anteriores' }).click();
  await expect(page.getByText('97–121 de 121')).toBeVisible();
  await expect(boardsOf(page).last().getByText('robô', { exact: true })).toBeVisible();
  await page.getByLabel('Buscar pelo nome').fill('HELOISA 117');
  await expect(boardsOf(page)).toHaveText(['Heloísa 117']);
});

test.each([
  { settings: { mode: 'sprint' }, guesses: ['corda', 'livro'], said: /Ana: .* 2 palavras/ },
  { settings: { mode: 'survival' }, guesses: ['corda'], said: 'Ana: acertou de primeira' },
  { settings: { boards: 2 }, guesses: ['zebra', 'livro'], said: 'Ana: já fechou 1 tabuleiro' },
  { settings: { boards: 4 }, guesses: ['praia', 'livro'], said: 'Ana: já fechou 2 tabuleiros' },
])(
  'a match with $settings can be watched on a small phone, and replayed',
  async ({ settings, guesses, said }) => {
    const room = await openClass({ words: WORDS, ...settings }, 3, 1);
    const page = await watch(room, { viewport: SMALL_PHONE });
    await expect(page.getByText('3 jogadores')).toBeVisible();
    await room.start();
    await expect(page.getByRole('timer', { name: 'Tempo restante' })).toBeVisible();
    await guess(room.pupils[0], ...guesses);
    await expect(commentary(page)).toContainText(said);
    expect(await everythingOn(page)).not.toMatch(new RegExp(WORDS.join('|')));
    expect(await scrollsSideways(page)).toBe(false);

    await room.command('finish');
    await expect(page.getByRole('heading', { name: 'Fim da partida' })).toBeVisible();
    const standings = (on) => on.getByRole('list', { name: 'Classificação' });
    const replay = await openReplay(room, { viewport: SMALL_PHONE });
    await replay.getByRole('slider').press('End');
    await expect(commentary(replay)).toContainText(said);
    await expect(standings(replay)).toHaveText(await standings(page).textContent());
    expect(await scrollsSideways(replay)).toBe(false);
  },
);

test('a replay is scrubbed by keyboard, plays to its end, and keeps the room to itself', async () => {
  const room = await openClass({ words: ['corda'] }, 1);
  await room.start();
  for (const word of ['zebra', 'borda', 'corda']) {
    room.server.skip(20_000);
    await guess(room.pupils[0], word);
  }
  const page = await openReplay(room);
  const scrubber = page.getByRole('slider', { name: 'Momento da partida' });
  const tiles = boardsOf(page).locator('[data-mark]');
  await scrubber.press('ArrowRight');
  await expect(tiles).toHaveCount(5);
  await expect(scrubber).toHaveAttribute('aria-valuetext', /^Rodada 1 de 1 · 0:2\d$/);
  await scrubber.press('ArrowRight');
  await expect(commentary(page)).toContainText('falta só uma letra');
  expect(await everythingOn(page)).not.toMatch(/corda|zebra/);
  await scrubber.press('Home');
  await expect(tiles).toHaveCount(0);

  await page.getByRole('button', { name: 'Velocidade: 1×' }).click();
  await expect(page.getByRole('button', { name: 'Velocidade: 2×' })).toBeVisible();
  await page.getByRole('button', { name: 'Assistir' }).click();
  await expect(page.getByRole('list', { name: 'Pódio' })).toContainText('Ana');
  expect(await everythingOn(page)).toContain('zebrabordacorda');
  expect(await everythingOn(page)).not.toContain(room.code.toLowerCase());
  await expectAccessible(page);

  await page.goto(`${room.url}/replay/${room.code}`);
  await expect(page.getByRole('heading', { name: 'Replay não encontrado' })).toBeVisible();
});
