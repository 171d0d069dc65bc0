import { deleteRoom } from '@letreiro/client';
import { it, onTestFinished } from 'vitest';
import { PACKS } from '../apps/server/src/words/packs';
import { connect, ok, openRoom, reach } from '../apps/server/test/support/room';
import { expect, expectAccessible, openDevice, PHONE } from './support/browser';
import { button, draftRow, heading, markedRows } from './support/play';
import { browser, serve } from './support/site';

async function visit(address, options = {}) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await openDevice(browser, { permissions, ...options });
  onTestFinished(() => page.context().close());
  await page.goto(address);
  return page;
}

const boardIsOpen = (page) => expect(draftRow(page)).toBeVisible();

async function guess(page, word) {
  await boardIsOpen(page);
  const rows = await markedRows(page).count();
  await page.keyboard.type(word.normalize('NFD').replace(/[^a-z]/g, ''));
  await page.keyboard.press('Enter');
  await expect(markedRows(page)).not.toHaveCount(rows);
}

/** The seat that the page keeps in `slot`, opened as if in another tab. */
async function sameSeat(page, { url }, slot) {
  const stored = await page.evaluate(
    (key) => localStorage.getItem(key),
    `letreiro:v1:solo-seat:${slot}`,
  );
  const seat = JSON.parse(stored);
  return Object.assign(await connect({ url, ...seat }), seat);
}

/** Gives up words until the match is at its last, without the page's pauses between them. */
async function skipToLastRound(seat) {
  const { round: first, lastRound } = seat.state.view.room;
  for (let round = first; round < lastRound; round++) {
    ok(await seat.send({ type: 'give-up', round }));
    await reach(seat, 'results', round);
    ok(await seat.send({ type: 'next', round }));
  }
}

async function todaysWord(server) {
  const scout = await (await openRoom(server, { kind: 'daily' })).seat('Bia');
  ok(await scout.send({ type: 'give-up', round: 1 }));
  return (await scout.until(({ me }) => me.history[0])).me.history[0].answers[0];
}

it('plays the daily word that it loaded past midnight and a reload, counts it once, and builds a streak', async () => {
  let now = Date.parse('2027-03-10T23:59:00-03:00');
  const server = await serve({ now: () => now });
  const word = await todaysWord(server);
  const page = await visit(`${server.url}/solo`, { viewport: PHONE });
  await expect(page.getByRole('link', { name: /Lendas e festas/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: /Uma palavra/ }).click();
  await guess(page, 'gatos');
  await page.reload();
  await expect(markedRows(page)).toHaveCount(1);

  now += 2 * 60_000;
  await guess(page, 'podem');
  await page.reload();
  await expect(heading(page)).toHaveText('Palavra de ontem');
  await expect(markedRows(page)).toHaveCount(2);
  await guess(page, word);
  await expect(heading(page)).toHaveText('Acertou em 3!');
  await button(page, 'Compartilhar').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Letreiro · Palavra do dia 10\/03\/2027\n\n3\/6\n([🟩🟡⬛]{5}\n){2}🟩{5}\n\n\S+\/solo\?play=daily&language=pt-BR&boards=1$/u,
  );

  await button(page, 'Jogar a nova palavra').click();
  await guess(page, await todaysWord(server));
  await expect(heading(page)).toHaveText('De primeira!');
  await page.reload();
  await expect(page.getByRole('definition')).toHaveText(['2', '100%', '2', '2']);
  await expect(page.getByRole('timer')).toContainText('23:5');
  await expectAccessible(page);
});

it('practises past the last round of a match and the end of its room, with Enter alone', async () => {
  const server = await serve();
  const page = await visit(`${server.url}/solo`);
  await page.getByRole('radio', { name: 'English' }).check({ force: true });
  await page.getByRole('radio', { name: '6' }).check({ force: true });
  await page.getByRole('link', { name: 'Começar o treino' }).click();
  await boardIsOpen(page);

  const seat = await sameSeat(page, server, 'practice:en:6:1:free');
  await skipToLastRound(seat);
  ok(await seat.send({ type: 'give-up', round: 50 }));
  const { room } = await reach(seat, 'finished');
  await expect(page.getByLabel('A palavra era')).toContainText(room.reveal[0].answers[0]);
  await expect(button(page, 'Próxima palavra')).toBeFocused();
  await page.keyboard.press('Enter');
  await guess(page, 'plants');
  expect((await seat.until(({ me }) => me.play.rows[0])).me.play.round).toBe(51);

  await deleteRoom(server.url, seat.code, seat.hostToken);
  await expect(markedRows(page)).toHaveCount(0);
  await guess(page, 'plants');
});

it('tells a pack’s story, gives its clues and ends with the score', async () => {
  const server = await serve();
  const pack = PACKS.find(({ id }) => id === 'pt-biomas');
  const page = await visit(`${server.url}/solo?play=pack&pack=${pack.id}`);
  await expect(page.getByText(pack.story)).toBeVisible();
  await button(page, 'Começar').click();
  await expect(page.getByText(pack.words[0].clue)).toBeVisible();

  await skipToLastRound(await sameSeat(page, server, `pack:${pack.id}`));
  const last = pack.words.at(-1);
  await expect(page.getByText(last.clue)).toBeVisible();
  await guess(page, last.word);
  await button(page, 'Ver resultado').click();
  await expect(heading(page)).toHaveText(`Você acertou 1 de ${pack.words.length}`);
  await expectAccessible(page);
});

it('sends a challenge without its word, and shows the sender how a friend did', async () => {
  const server = await serve();
  const sender = await visit(`${server.url}/challenge`);
  await sender.getByLabel('Palavra secreta').fill('Limão');
  await sender.getByLabel('Dica').fill('Suco de LIMAO');
  await button(sender, 'Criar desafio').click();
  await expect(sender.getByText('Assim a dica entrega a palavra.')).toBeVisible();
  await sender.getByLabel('Dica').fill('<b>Azedo</b>');
  await button(sender, 'Criar desafio').click();
  await expect(sender.getByText('Ninguém jogou ainda')).toBeVisible();
  await button(sender, 'Enviar convite').click();
  const link = await sender.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/r\/\w{6}$/);

  const friend = await visit(link, { viewport: PHONE });
  await friend.getByLabel('Seu nome').fill('Bia');
  await friend.keyboard.press('Enter');
  await expect(friend.getByText('<b>Azedo</b>')).toBeVisible();
  await guess(friend, 'corda');
  await expect(sender.getByRole('listitem').filter({ hasText: 'Bia' })).toContainText('tentando');
  await guess(friend, 'cabra');
  await guess(friend, 'limao');
  await expect(friend.getByLabel('A palavra era')).toContainText('limão');

  await server.restart();
  await sender.goto(`${server.url}/challenge`);
  await sender.getByRole('link', { name: /LIMÃO/ }).click();
  await expect(sender.getByRole('listitem').filter({ hasText: 'Bia' })).toContainText('em 3');
  await expectAccessible(sender);
});

it.each([
  [
    ['corda', 'cabra', 'limão'],
    [/Restaram \d+ palavras.*Sorte/, /não tinha C/, /Acertou!/],
    'Habilidade compara',
  ],
  [['zoo', 'luz', 'sol'], [/zoo/, /não tinha Z/, /Acertou!/], 'Não há dicionário'],
])('analyses %j as far as it can judge', async (words, rows, note) => {
  const server = await serve();
  const room = await openRoom(server, { kind: 'challenge', words: words.slice(-1) });
  const seat = await room.seat('Ana');
  for (const word of words) ok(await seat.guess(word));
  const page = await visit(`${server.url}/r/${room.code}#seat=${seat.token}`, { viewport: PHONE });
  await button(page, 'Ver análise').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText(rows);
  await expect(page.getByRole('dialog')).toContainText(note);
  await expectAccessible(page);
});
