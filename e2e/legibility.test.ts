import { takeSeat } from '@letreiro/client';
import { it } from 'vitest';
import { ok, openRoom, reach } from '../apps/server/test/support/room';
import { openClass } from './support/audience';
import { expect, PHONE } from './support/browser';
import {
  button,
  expectToFit,
  guess,
  heading,
  joinAs,
  openWatchedDevice,
  submit,
} from './support/play';
import { browser, serve } from './support/site';

const PROJECTOR = { width: 1024, height: 768 };

async function expectApart(one, other) {
  const [a, b] = await Promise.all([one.boundingBox(), other.boundingBox()]);
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  expect(Math.min(across, down)).toBeLessThanOrEqual(0);
}

const cutAmong = (names) =>
  names.evaluateAll((all) =>
    all
      .filter(
        (name) =>
          name.scrollWidth > name.clientWidth + 1 || name.scrollHeight > name.clientHeight + 3,
      )
      .map((name) => name.textContent),
  );

it('shows a phone its nickname, five rivals, the clock under a refusal, and a readable analysis', async () => {
  const words = ['corda'];
  const { visit, pupils, code, url, start, command } = await openClass(
    { words, nicknames: true },
    5,
  );
  const { token } = ok(await takeSeat(url, code, {}));
  const page = await visit(`/r/${code}#seat=${token}`, { viewport: PHONE });
  await start();
  await expect(page.getByText(/^Você é /)).toContainText(pupils[0].state.view.players.at(-1).name);
  await expect(page.getByLabel('Adversários mais próximos').getByRole('listitem')).toHaveCount(5);
  await guess(page, 'cabos');
  for (const pupil of pupils.slice(0, 2)) ok(await pupil.guess('corda'));
  await submit(page, 'co');
  await expectApart(page.getByText('Faltam letras'), page.getByRole('timer'));
  await expectToFit(page);

  await submit(page, 'rda');
  await pupils[0].until(({ players }) => players.at(-1).result);
  await command('end');
  await button(page, 'Ver análise').click();
  const rows = page.getByRole('dialog').getByRole('listitem');
  await expect(rows.last()).toContainText('Acertou!');
  await expect(rows.last()).not.toContainText('Um palpite melhor');
  expect((await rows.first().getByText('Habilidade').boundingBox()).height).toBeLessThan(30);
  expect((await rows.first().locator('> div').first().boundingBox()).width).toBeGreaterThan(300);
});

it('tells someone who sits down between rounds that they play next, and reports their rounds in place', async () => {
  const room = await openRoom(await serve(), { words: ['corda', 'limão'] });
  const ana = await room.seat('Ana');
  await room.command('start');
  await reach(ana, 'playing');
  ok(await ana.guess('corda'));
  await reach(room.host, 'results');
  const page = await joinAs(browser, room, 'Bia', { viewport: PHONE });
  await expect(heading(page)).toHaveText('Você entra na próxima rodada');
  await room.command('next');
  await guess(page, 'limao');
  ok(await ana.guess('limao'));
  await reach(ana, 'finished');

  await page.goto(`${room.url}/r/${room.code}/report#host=${room.hostToken}`);
  const tiles = page.getByRole('img', { name: /^limão/ });
  await expect(tiles).toHaveCount(2);
  const number = page.getByRole('columnheader', { name: 'Rodadas' }).getByText('2');
  const { x } = await number.boundingBox();
  for (const tile of await tiles.all()) expect((await tile.boundingBox()).x).toBe(x);
});

it('projects a whole class’s names uncut and uncovered, and who waits between rounds', async () => {
  const room = await openClass({ words: ['corda', 'limão'], teams: 4 }, 36, 1);
  const { url, code, hostToken } = room;
  for (const name of ['Diamantino', 'Maria Eduarda Souza', 'WELLINGTON']) {
    ok(await takeSeat(url, code, { name }));
  }
  const page = await room.visit(`/r/${code}/projector#host=${hostToken}`, { viewport: PROJECTOR });
  await room.start();
  ok(await room.pupils[0].guess('corda'));
  const solver = page.locator('[data-player][data-solved=true]');
  await expectApart(solver.locator('span > svg').first(), solver.locator('bdi'));
  const names = page.locator('[data-player] bdi');
  expect(await names.allTextContents()).toEqual(
    expect.arrayContaining(['Diamantino', 'Maria E. Silva', 'Maria E. Souza']),
  );
  expect(await cutAmong(names)).toEqual([]);

  await room.command('end');
  ok(await takeSeat(url, code, { name: 'Zeca' }));
  await expect(page.getByText('1 esperando')).toBeVisible();
});

it('projects long names whole among the leaders and on the podium', async () => {
  const room = await openClass({ words: ['corda', 'limão'], teams: 2 }, 3);
  const names = ['Maria Eduarda Nascimento', 'Puma Heroico', 'Maria Eduarda Souza'];
  for (const name of names) room.pupils.push(await room.seat(name));
  const page = await room.visit(`/r/${room.code}/projector#host=${room.hostToken}`, {
    viewport: PROJECTOR,
  });
  for (const [step, word] of [
    ['start', 'corda'],
    ['next', 'limao'],
  ]) {
    await room.start(step);
    for (const pupil of room.pupils.slice(3)) {
      room.server.skip(1000);
      ok(await pupil.guess(word));
    }
    const leaders = page.locator('[data-lane]:has([data-rank]) bdi');
    await expect(leaders).toHaveText(names);
    await expect.poll(() => cutAmong(leaders)).toEqual([]);
    await room.command('end');
    await expect(page.getByText('A palavra era')).toBeVisible();
  }
  await page.keyboard.press('Space');
  const winners = page.getByRole('list', { name: 'Pódio' }).locator('bdi');
  await expect(winners).toHaveText(names);
  expect(await cutAmong(winners)).toEqual([]);
});

it('says that a second board turns hard mode off', async () => {
  const { visit } = await openClass({}, 0);
  const page = await visit('/solo', { viewport: PHONE });
  await page.getByRole('radio', { name: 'Difícil' }).check({ force: true });
  await page.getByRole('radio', { name: '2', exact: true }).check({ force: true });
  await expect(page.getByText('Dificuldade: Livre')).toBeVisible();
});

it('tells a challenge’s sender that it is theirs', async () => {
  const { url, code, hostToken } = await openRoom(await serve(), {
    kind: 'challenge',
    words: ['sol'],
  });
  const page = await openWatchedDevice(browser, { viewport: PHONE });
  await page.goto(`${url}/r/${code}#host=${hostToken}`);
  await expect(heading(page)).toHaveText('Este desafio é seu');
});
