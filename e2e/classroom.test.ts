import { previewRoom } from '@letreiro/client';
import { test } from 'vitest';
import { connect, ok, reach } from '../apps/server/test/support/room';
import { expect, expectAccessible, PHONE } from './support/browser';
import { createClass, openOptions, press, seat, setUpClass } from './support/classroom';
import { guess, joinAs, markedRows, openWatchedDevice, submit } from './support/play';
import { browser, serve } from './support/site';

const WORDS = ['nuvem', 'chuva', 'vento'];
const MISSES = ['corda', 'limpo', 'festa', 'barco', 'tigre', 'pulso'];
const file = Buffer.from('Palavra;Dica\nnuvem;Fica no céu\nchuva;Molha\nvento;Sopra\n');

async function openSchool() {
  const server = await serve();
  return { server, url: server.url, teacher: await openWatchedDevice(browser) };
}

const seatButton = (teacher, name) =>
  teacher.getByRole('list', { name: 'Quem está na sala' }).locator('button', { hasText: name });

async function confirm(page, name) {
  await press(page, name);
  await page.getByRole('dialog').getByRole('button', { name }).click();
}

/** A secret link as the QR code in the open dialog holds it, on the test's own server. */
async function scan(page, url) {
  const link = new URL(await page.locator('dialog [data-text]').getAttribute('data-text'));
  return url + link.pathname + link.hash;
}

test('a class of 40 plays through every mishap, and the podium is the sum of the rounds', async () => {
  const { server, url, teacher } = await openSchool();
  const { code } = await setUpClass(teacher, url, { label: '7º B', file, teams: 4 });
  const opening = teacher.context().waitForEvent('page');
  await teacher.getByRole('link', { name: 'Abrir o telão' }).click();
  const projector = await opening;
  const ana = await joinAs(browser, { url, code }, 'Ana', { viewport: PHONE });
  const bruno = await joinAs(browser, { url, code }, 'Bruno', { viewport: PHONE });
  const others = await Promise.all(
    Array.from({ length: 37 }, (_, index) => seat(url, code, `Aluno ${index + 10}`)),
  );
  const watcher = await connect({ url, code });
  await expect(teacher.getByRole('heading', { name: '39 alunos' })).toBeVisible();

  /** Each pupil misses from one to six times, differently in every round. */
  const playOthers = (round) =>
    Promise.all(
      others.map(async (pupil, index) => {
        await reach(pupil, 'playing', round);
        const words = [...MISSES.slice(0, 1 + ((index * round) % 6)), WORDS[round - 1]];
        for (const word of words.slice(0, 6)) ok(await pupil.guess(word));
      }),
    );
  const rounds = [];
  const noteRound = async (phase, round) =>
    rounds.push((await reach(watcher, phase, round)).players);

  // Round 1: a pause, and a removal undone.
  await press(teacher, 'Começar');
  const marks = await guess(bruno, 'corda');
  await press(teacher, 'Pausar');
  await others[0].until(({ room }) => room.pausedAt);
  server.skip(10 * 60_000);
  expect(await others[0].guess('corda')).toMatchObject({ error: { code: 'paused' } });
  await press(teacher, 'Continuar');
  await seatButton(teacher, 'Bruno').click();
  await press(teacher, 'Remover da sala');
  await expect(bruno.getByText('Tiraram você da sala')).toBeVisible();
  await press(teacher, 'Desfazer: Bruno');
  await expect(markedRows(bruno)).toHaveAttribute('data-marks', marks);
  for (const screen of [teacher, projector]) {
    await expect(screen.locator('body')).toContainText('Fica no céu');
    await expect(screen.locator('body')).not.toContainText(/nuvem|chuva/i);
  }
  await submit(ana, 'nuvem');
  await submit(bruno, 'nuvem');
  await playOthers(1);
  await noteRound('results', 1);

  // Round 2: a latecomer, and a pupil who drops and returns.
  await press(teacher, 'Próxima rodada');
  await guess(bruno, 'corda');
  const late = await seat(url, code, 'Clara');
  await press(teacher, 'Deixar entrar: Clara');
  await late.until(({ me }) => me.play);
  others.push(late);
  await bruno.goto('about:blank');
  await teacher.getByRole('radio', { name: 'Sem conexão (1)' }).check();
  await expect(seatButton(teacher, '')).toHaveText([/Bruno.*sem conexão/]);
  await bruno.goto(`${url}/r/${code}`);
  await expect(markedRows(bruno)).toHaveCount(1);
  await teacher.getByRole('radio', { name: 'Todos (40)' }).check();
  await submit(ana, 'chuva');
  await submit(bruno, 'chuva');
  await playOthers(2);
  await noteRound('results', 2);

  // Round 3: the server restarts.
  await press(teacher, 'Próxima rodada');
  await guess(bruno, 'corda');
  await server.restart();
  await submit(ana, 'vento');
  await submit(bruno, 'vento');
  await playOthers(3);
  await noteRound('finished', 3);

  const { players, room } = watcher.state.view;
  const pointsIn = (round, name) => round.find((one) => one.name === name)?.result.points ?? 0;
  const total = (name) => rounds.reduce((sum, round) => sum + pointsIn(round, name), 0);
  expect(players).toHaveLength(40);
  for (const { name, score } of players) expect(score.points, name).toBe(total(name));
  for (const screen of [projector, teacher]) {
    const steps = screen.getByRole('list', { name: 'Pódio' }).getByRole('listitem');
    await expect(steps.first().locator('bdi')).toHaveText('Ana');
    const best = players.map(({ name }) => total(name)).sort((a, b) => b - a);
    for (const step of await steps.all()) {
      const points = best[Number(await step.getAttribute('data-rank')) - 1];
      await expect(step).toContainText(`${points} pontos`);
      for (const name of await step.locator('bdi').allTextContents())
        expect(total(name)).toBe(points);
    }
  }
  const mean = (round, team) => {
    const members = round.filter((player) => player.team === team);
    return Math.round(members.reduce((sum, { result }) => sum + result.points, 0) / members.length);
  };
  const teams = [0, 1, 2, 3].map((team) =>
    rounds.reduce((sum, round) => sum + mean(round, team), 0),
  );
  expect(room.teamPoints).toEqual(teams);
  await expect(teacher.getByRole('region', { name: 'Equipes' }).locator('li')).toContainText(
    teams.map((points) => `10 alunos${points} pontos`),
  );
}, 180_000);

test('the console runs the room, and shows a word only on request', async () => {
  const { url, teacher } = await openSchool();
  await teacher.setViewportSize(PHONE);
  await teacher.goto(`${url}/classroom`);
  await openOptions(teacher);
  await teacher.getByLabel('Equipes', { exact: true }).selectOption('2');
  const { code } = await createClass(teacher, '<b>6º A</b>');
  await expect(teacher.getByRole('heading', { level: 1 })).toContainText('<b>6º A</b>');
  const ana = await seat(url, code, 'Aninha');

  await seatButton(teacher, 'Aninha').click();
  await teacher.getByRole('radio', { name: 'Onda' }).click();
  await teacher.getByLabel('Nome', { exact: true }).fill('Ana');
  await press(teacher, 'Colega no mesmo aparelho');
  await teacher.getByLabel('Colega 1').fill('Bia');
  await press(teacher, 'Salvar nome');
  await teacher.getByRole('switch', { name: 'Permitir reações' }).click();
  const { players } = await ana.until(({ room }) => !room.reactions);
  expect(players).toMatchObject([{ name: 'Ana', partners: ['Bia'], team: 1 }]);

  await press(teacher, 'Começar');
  const { deadline } = (await reach(ana, 'playing')).room;
  const late = await Promise.all(['Caio', 'Davi'].map((name) => seat(url, code, name)));
  await expectAccessible(teacher);
  await press(teacher, 'Deixar todos entrarem');
  await Promise.all(late.map((pupil) => pupil.until(({ me }) => me.play)));
  await teacher.getByRole('switch', { name: 'Trancar a sala' }).click();
  await press(teacher, '+30 s');
  await seatButton(teacher, 'Ana').click();
  await teacher.getByRole('dialog').getByRole('button', { name: '+2 min' }).click();
  await teacher.keyboard.press('Escape');
  const { room } = await ana.until(({ me }) => me.play.deadline === deadline + 150_000);
  expect(room).toMatchObject({ deadline: deadline + 30_000, locked: true });

  expect(await ana.guess('zzzzz')).toMatchObject({ error: { code: 'not-a-word' } });
  const secrets = teacher.getByRole('region', { name: 'Só para você' });
  await expect(secrets).toContainText('Palpites recusados (1)');
  await expect(secrets).not.toContainText('zzzzz');
  await press(teacher, 'Palpites recusados (1)');
  await press(teacher, 'Aceitar: zzzzz');
  await expect(secrets).toContainText('Palpites recusados (0)');
  ok(await ana.guess('zzzzz'));

  await press(teacher, 'Resposta');
  expect(await ana.guess(await secrets.locator('li').innerText())).toMatchObject({
    marks: ['ccccc'],
  });
  await press(teacher, 'Encerrar rodada');
  await press(teacher, 'Próxima rodada');
  await expect(secrets.getByRole('button', { name: 'Resposta' })).toBeVisible();
  await expect(secrets.locator('li')).toHaveCount(0);

  await confirm(teacher, 'Terminar agora');
  await expect(teacher.getByRole('link', { name: 'Ver relatório' })).toHaveAttribute(
    'href',
    `/r/${code}/report`,
  );
  await press(teacher, 'Robô fácil');
  await press(teacher, 'Jogar de novo');
  expect((await ana.until(({ room }) => room.match === 2)).players.at(-1).bot).toBe('easy');
});

test('with no phones, teams take turns on one board that the teacher types on', async () => {
  const { url, teacher } = await openSchool();
  await teacher.goto(`${url}/classroom`);
  await openOptions(teacher);
  await teacher.getByRole('radio', { name: 'Sem celulares' }).check();
  await setUpClass(teacher, url, { label: '5º C', file, teams: 2 });
  await press(teacher, 'Começar');

  await expect(teacher.getByText('Vez da equipe Fogo')).toBeVisible();
  expect(await guess(teacher, 'verde')).toBe('ppaaa');
  await expect(teacher.getByText('Vez da equipe Onda')).toBeVisible();
  await submit(teacher, 'verde');
  await expect(teacher.getByText('Essa palavra já foi tentada')).toBeVisible();
  await expectAccessible(teacher);
  for (let left = 5; left > 0; left--) await teacher.keyboard.press('Backspace');
  await submit(teacher, 'nuvem');

  await expect(teacher.getByText('Acertou a equipe Onda')).toBeVisible();
  const leader = teacher.getByRole('list', { name: 'Classificação' }).locator('li').first();
  await expect(leader).toContainText('Onda');
  await expect(leader.getByRole('img', { name: '500 pontos' })).toBeVisible();
});

test('a seat and the console move to other devices, and the room can be deleted from there', async () => {
  const { url, teacher } = await openSchool();
  const { code } = await setUpClass(teacher, url, { label: '8º A', file });
  const dying = await seat(url, code, 'Ana');
  await press(teacher, 'Começar');
  await reach(dying, 'playing');
  ok(await dying.guess('verde'));

  await seatButton(teacher, 'Ana').click();
  await press(teacher, 'Passar para outro aparelho');
  const tablet = await openWatchedDevice(browser);
  await tablet.goto(await scan(teacher, url));
  await expect(markedRows(tablet)).toHaveAttribute('data-marks', 'ppaaa');
  await expect.poll(() => dying.state.closedBy).toBe('seat-moved');
  await teacher.keyboard.press('Escape');

  await press(teacher, 'Controlar pelo celular');
  await expect(teacher.locator('[data-text*="#"]')).toHaveCount(0);
  await press(teacher, 'Mostrar o QR code');
  const phone = await openWatchedDevice(browser, { viewport: PHONE });
  await phone.goto(await scan(teacher, url));
  await press(phone, 'Encerrar rodada');
  await expect(phone).toHaveURL(`${url}/r/${code}/host`);
  await press(phone, 'Próxima rodada');
  await expect(teacher.locator('[data-text*="#"]')).toHaveCount(0);

  await press(phone, 'Apagar a sala');
  await press(phone, 'Cancelar');
  ok(await previewRoom(url, code));
  await confirm(phone, 'Apagar a sala');
  await expect(phone.getByRole('heading', { name: 'Sala apagada' })).toBeVisible();
  await expect(tablet.getByRole('heading', { name: 'Sala não encontrada' })).toBeVisible();
  expect(await previewRoom(url, code)).toMatchObject({ error: { code: 'room-not-found' } });
});
