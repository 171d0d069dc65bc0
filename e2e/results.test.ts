import { test } from 'vitest';
import { openRoom, reach } from '../apps/server/test/support/room';
import { guess, openClass } from './support/audience';
import { expect, expectAccessible, PHONE, spacePresses } from './support/browser';
import { seat } from './support/classroom';
import {
  button,
  draftRow,
  giveName,
  heading,
  joinAs,
  openMenu,
  openWatchedDevice,
  submit,
} from './support/play';
import { browser, serve } from './support/site';

const steps = (page) => page.getByRole('list', { name: 'Pódio' }).getByRole('listitem');
const asking = (page, name) => page.getByRole('dialog', { name });
const hostPage = (room, page, options = {}) =>
  room.visit(`/r/${room.code}/${page}#host=${room.hostToken}`, options);

async function pressTwice(page, control) {
  await spacePresses(page, 200);
  await control.hover();
  await page.mouse.down();
  await page.mouse.up();
  return async () => {
    await page.mouse.down();
    await page.mouse.up();
    await spacePresses(page, 1000);
  };
}

test('a second press does nothing else, on the console or on the projector', async () => {
  const room = await openClass({ words: ['corda', 'termo'] }, 2);
  const [teacher, projector] = [await hostPage(room, 'host'), await hostPage(room, 'projector')];
  const again = await pressTwice(teacher, button(teacher, 'Começar'));
  await expect(button(teacher, 'Pausar')).toBeVisible();
  await again();
  // Commands keep their order, so a pause would have come before this.
  await button(teacher, '+2 min').click();
  const { room: info } = await room.host.until(
    ({ room }) => room.deadline - room.startsAt > 180_000,
  );
  expect(info.pausedAt).toBeNull();

  const sent = [];
  projector.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => sent.push(payload)),
  );
  await projector.reload();
  await spacePresses(projector, 200);
  await expect(projector.getByRole('timer', { name: 'Tempo restante' })).toBeVisible();
  await projector.keyboard.press('Space');
  await expect(projector.getByText('A palavra era')).toBeVisible();
  await projector.keyboard.press('Space');
  await spacePresses(projector, 1000);
  await projector.keyboard.press('Space');
  await reach(room.host, 'playing', 2);
  await expect(heading(projector)).toHaveText('Rodada 2 de 2');
  expect(sent.join().match(/"(end|next)"/g)).toEqual(['"end"', '"next"']);

  const andAgain = await pressTwice(teacher, button(teacher, 'Terminar agora'));
  await expect(asking(teacher, 'Terminar a partida?')).toBeVisible();
  await andAgain();
  await expect(asking(teacher, 'Terminar a partida?')).toBeVisible();
  expect(room.host.state.view.room).toMatchObject({ phase: 'playing', round: 2 });
});

test('ending the last round asks first, since it ends the match', async () => {
  const room = await openClass({ words: ['corda'] }, 2);
  const [teacher, projector] = [await hostPage(room, 'host'), await hostPage(room, 'projector')];
  await room.start();
  await expect(projector.getByRole('timer', { name: 'Tempo restante' })).toBeVisible();
  await projector.keyboard.press('Space');
  await expect(asking(projector, 'Encerrar a partida?')).toBeVisible();
  await button(teacher, 'Encerrar rodada').click();
  await guess(room.pupils[0], 'cabra');
  await button(asking(teacher, 'Terminar a partida?'), 'Encerrar rodada').click();
  expect((await reach(room.host, 'finished')).room.reveal).toMatchObject([{ playedBy: 2 }]);
  await expect(projector.getByRole('dialog')).toHaveCount(0);
});

test('teams come first, a tie-break is explained, and a finished podium stays as it was', async () => {
  const room = await openClass({ words: ['corda', 'termo'], teams: 2, roundSeconds: null }, 3);
  const [ana, bia, caio] = room.pupils;
  const phone = await room.visit(`/r/${room.code}#seat=${ana.token}`, { viewport: PHONE });
  const screens = [
    await hostPage(room, 'host'),
    await hostPage(room, 'projector'),
    await room.visit(`/r/${room.code}/watch`),
  ];
  await room.start();
  await guess(ana, 'corda');
  room.server.skip(5000);
  await guess(bia, 'corda');
  await guess(caio, 'cabra');
  await room.command('end');
  await reach(room.host, 'results');
  await room.start('next');
  await room.command('finish');
  await expect(screens[1].getByText('Rodada interrompida')).toBeVisible();
  await screens[1].keyboard.press('Space');

  await expect(heading(phone)).toHaveText('A equipe Onda venceu!');
  await expect(phone.getByText('Uma rodada interrompida só conta')).toBeVisible();
  for (const page of screens)
    await expect(page.getByRole('heading', { name: 'Equipe campeã' })).toContainText('Onda');
  for (const page of [phone, ...screens]) {
    await expect(steps(page).first()).toContainText(/Ana.*600 pontosdesempate: [\d,]+ s/);
  }
  await expectAccessible(phone);

  const podium = await steps(phone).evaluateAll((all) => all.map((step) => step.innerHTML));
  await room.command('set-team', { playerId: bia.playerId, team: 0 });
  await room.command('remove', { playerId: caio.playerId });
  await expect(steps(phone)).toHaveCount(2);
  expect(await steps(phone).evaluateAll((all) => all.map((step) => step.innerHTML))).toEqual(
    podium.slice(0, 2),
  );
});

test('a podium leads with the words of a sprint, and with how long each survived', async () => {
  const misses = ['carro', 'barro', 'porta', 'turno', 'curva'];
  const sprint = await openClass({ mode: 'sprint', words: ['corda', 'termo', 'livro'] }, 2);
  const page = await sprint.visit(`/r/${sprint.code}/watch`, { viewport: PHONE });
  await sprint.start();
  await guess(sprint.pupils[0], ...misses, 'corda', ...misses, 'termo');
  await guess(sprint.pupils[1], 'corda');
  await sprint.command('finish');
  await expect(steps(page)).toContainText([
    /Ana.*2 palavras3\d\d pontos/,
    /Bia.*1 palavra6\d\d pontos/,
  ]);

  const survival = await openClass({ mode: 'survival', words: ['corda', 'termo', 'livro'] }, 3);
  const [ana, bia, caio] = survival.pupils;
  await survival.start();
  await Promise.all([guess(ana, 'corda'), guess(bia, 'corda'), guess(caio, 'cabra')]);
  await survival.command('end');
  await reach(survival.host, 'results');
  const late = await survival.visit(`/r/${survival.code}`, { viewport: PHONE });
  await expect(late.getByText('Você joga por diversão agora')).toBeVisible();
  await late.goto(`${survival.url}/r/${survival.code}/watch`);
  await survival.start('next');
  await guess(bia, 'termo');
  await survival.command('end');
  await expect(steps(late)).toContainText([
    /Bia.*até o fim/,
    /Ana.*fora na rodada 2/,
    /Caio.*fora na rodada 1/,
  ]);
});

test('a class is told whom it waits for, and the teacher who has which word', async () => {
  const room = await openClass({ words: ['corda', 'termo'], rounds: 1, ownWords: true }, 2);
  const [ana, bia] = room.pupils;
  await room.start();
  await room.command('add-time', { seconds: 120, playerId: bia.playerId });
  room.server.skip(181_000);
  await ana.until(({ me }) => me.play.result);
  const [teacher, projector] = [await hostPage(room, 'host'), await hostPage(room, 'projector')];
  for (const page of [teacher, projector])
    await expect(page.getByText(/Esperando .Bia.$/)).toBeVisible();
  await button(teacher, 'Resposta').click();
  const { answers, groups } = room.host.state.view.host.teacher;
  await expect(
    teacher.getByRole('listitem').filter({ hasText: answers[groups[ana.playerId]][0] }),
  ).toContainText('Ana');
  await button(teacher, '+30 s').click();
  await ana.until(({ me }) => me.play.result === null);
  await expect(projector.getByText('Esperando')).toHaveCount(0);
});

test('the console explains a pause after an outage, and the time left to undo a removal', async () => {
  const room = await openClass({ words: ['corda', 'termo'], adaptivePace: true }, 2);
  const [ana, bia] = room.pupils;
  const teacher = await hostPage(room, 'host');
  await room.start();
  await guess(ana, 'corda');
  await room.command('remove', { playerId: bia.playerId });
  await expect(teacher.getByText(/A rodada acaba em \d+ segundos/)).toBeVisible();
  await room.command('restore', { playerId: bia.playerId });
  await expect(teacher.getByText('1 acertou · 1 jogando')).toBeVisible();
  room.server.skip(600_000);
  await expect(teacher.getByText('O servidor ficou fora do ar')).toBeVisible();
  await expect(button(teacher, 'Continuar')).toBeVisible();
});

test('friends go on when one drops out, and the controls pass on when the host leaves', async () => {
  const server = await serve();
  const ana = await openWatchedDevice(browser, { viewport: PHONE });
  await ana.goto(server.url);
  await button(ana, 'Criar sala').click();
  await expect(ana.getByLabel('Seu nome')).toBeVisible();
  const code = ana.url().split('/').at(-1);
  server.skip(60_000);
  const bia = await joinAs(browser, { url: server.url, code }, 'Bia', { viewport: PHONE });
  await expect(bia.getByText('Quem criou a sala já vai começar')).toBeVisible();
  await giveName(ana, 'Ana');

  await openMenu(ana);
  await button(ana, 'Sair da sala').click();
  await button(asking(ana, 'Sair desta sala?'), 'Sair da sala').click();
  await expect(heading(ana)).toHaveText('Você saiu da sala');
  await expect(bia.getByText('os controles são seus')).toBeVisible();
  await bia.getByText('Mais opções').click();
  await bia.getByLabel('Contagem regressiva').selectOption('0');
  const caio = await seat(server.url, code, 'Caio');
  await bia.getByRole('button', { name: /Remover .Caio/ }).click();
  await bia.getByRole('button', { name: /Trazer .Caio. de volta/ }).click();
  await expect(bia.getByRole('button', { name: /Remover .Caio/ })).toBeVisible();
  await button(bia, 'Começar').click();
  await reach(caio, 'playing');
  await guess(caio, 'xampu');
  const { deadline } = caio.state.view.room;

  await expect(draftRow(bia)).toBeVisible();
  await openMenu(bia);
  await button(bia, '+30 s').click();
  await caio.until(({ room }) => room.deadline === deadline + 30_000);
  await button(bia, 'Mudar meu nome').click();
  await bia.getByLabel('Novo nome').fill('Beatriz');
  await expectAccessible(bia);
  await button(bia, 'Salvar nome').click();
  await caio.until(({ players }) => players.some(({ name }) => name === 'Beatriz'));
  await bia.keyboard.press('Escape');

  caio.close();
  await button(bia, 'Desistir da palavra').click();
  await button(bia, 'Sim, desistir').click();
  await expect(bia.getByText(/Esperando .Caio/)).toBeVisible();
  await button(bia, 'Seguir sem esperar').click();
  await expect(button(bia, 'Pronto!')).toBeVisible();
  await button(ana, 'Voltar para a sala').click();
  await expect(button(ana, 'Pronto!')).toBeVisible();
});

test('Ready can be taken back, and ending a match or leaving its podium asks first', async () => {
  // The clock stands still, so that only a press ends the results.
  const since = Date.now();
  const room = await openRoom(await serve({ now: () => since }), { words: ['corda', 'termo'] });
  const bia = await room.seat('Bia');
  const ana = await openWatchedDevice(browser, { viewport: PHONE });
  await ana.goto(`${room.url}/r/${room.code}#host=${room.hostToken}`);
  await giveName(ana, 'Ana');
  await button(ana, 'Começar').click();
  await submit(ana, 'corda');
  await reach(bia, 'playing');
  await guess(bia, 'corda');

  const again = await pressTwice(ana, button(ana, 'Pronto!'));
  await expect(button(ana, 'Começar já')).toBeVisible();
  await again();
  await expect(ana.getByText('Prontos: 1 de 2')).toBeVisible();
  await button(ana, 'Ainda não').click();
  await expect(button(ana, 'Pronto!')).toBeVisible();
  expect(bia.state.view.room).toMatchObject({ phase: 'results', round: 1 });

  await openMenu(ana);
  await button(ana, 'Encerrar a partida').click();
  await button(asking(ana, 'Encerrar a partida?'), 'Encerrar a partida').click();
  await reach(bia, 'finished');
  // Until then Escape would close the question, and leave the menu open.
  await expect(asking(ana, 'Encerrar a partida?')).toBeHidden();
  await ana.keyboard.press('Escape');
  await button(ana, 'Mudar as regras').click();
  await button(asking(ana, 'Sair do pódio?'), 'Mudar as regras').click();
  expect((await reach(bia, 'lobby')).room.settings.adaptivePace).toBe(true);
});

test('the clock between rounds does not stand at zero when the players have gone', async () => {
  const room = await openClass({ kind: 'friends', words: ['corda', 'termo'] }, 1);
  await room.start();
  await guess(room.pupils[0], 'corda');
  room.pupils[0].close();
  await expect.poll(() => room.host.state.presence.away).toHaveLength(1);
  room.server.skip(20_000);
  const page = await room.visit(`/r/${room.code}/watch`);
  await expect(page.getByText('A próxima rodada começa quando alguém voltar.')).toBeVisible();
  await expect(page.getByRole('timer')).toHaveCount(0);
});
