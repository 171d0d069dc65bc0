import { readFileSync } from 'node:fs';
import { readRoster, takeSeat } from '@letreiro/client';
import { it } from 'vitest';
import { connect, ok, reach } from '../apps/server/test/support/room';
import { expect, expectAccessible, PHONE } from './support/browser';
import { button, heading, openWatchedDevice, submit } from './support/play';
import { browser, serve } from './support/site';

const DAY_MS = 86_400_000;
const SCHOOL_EXPORT = [
  'Escola Municipal - 7º B',
  'Nº;Nome do aluno;Matrícula;Situação',
  '1;ANA DE SOUZA;20240001;Ativo',
  '2;BRUNO LIMA;20240002;Ativo',
  '3;CARLA DIAS;20240003;Ativo',
].join('\r\n');
const FULL_NAMES = { Ana: 'Ana de Souza', Bruno: 'Bruno Lima', Carla: 'Carla Dias' };

const link = (page, name) => page.getByRole('link', { name, exact: true });
const tab = (page, name) => link(page.getByRole('navigation'), name).click();
const dialog = (page) => page.getByRole('dialog').last();
const rowOf = (page, name) =>
  page.getByRole('table', { name: 'Notas' }).getByRole('row', { name }).getByRole('cell');

async function confirm(page, name) {
  await button(page, name).click();
  await page.locator('[data-key=confirm]').click();
}

async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await file.path());
}

async function writeList(teacher, words) {
  await teacher.getByRole('radio', { name: 'Minha lista' }).check();
  const fields = words.map((_, at) => teacher.getByLabel(`Palavra ${at + 1}`, { exact: true }));
  for (const [at, word] of words.entries()) await fields[at].fill(word);
}

/** The room whose console the teacher has just been taken to, with a host of the test's own. */
async function roomOf(teacher, url) {
  await expect(link(teacher, 'Página da turma')).toBeVisible();
  const [{ code, hostToken }] = await teacher.evaluate(() =>
    JSON.parse(localStorage.getItem('letreiro:v1:hosted-rooms')),
  );
  const host = await connect({ url, code, hostToken });
  ok(await host.send({ type: 'configure', settings: { countdownSeconds: 0 } }));
  return { url, code, host };
}

async function tapName({ url, code }, name) {
  const { members } = ok(await readRoster(url, code));
  const memberId = members.find((member) => member.name === name).id;
  const { token } = ok(await takeSeat(url, code, { memberId }));
  return connect({ url, code, token });
}

/** Plays a lesson through. `solved` gives the words that each pupil who is there gets right. */
async function play(room, words, solved, phones = {}) {
  const seats = {};
  for (const name in solved) if (!phones[name]) seats[name] = await tapName(room, name);
  for (const [at, word] of words.entries()) {
    const round = at + 1;
    ok(await room.host.send(at === 0 ? { type: 'start' } : { type: 'next', round: at }));
    for (const name in phones) await submit(phones[name], word);
    for (const name in seats) {
      await reach(seats[name], 'playing', round);
      ok(await seats[name].guess(solved[name].includes(word) ? word : 'termo'));
      if (!solved[name].includes(word)) ok(await seats[name].send({ type: 'give-up', round }));
    }
    await reach(room.host, round === words.length ? 'finished' : 'results', round);
  }
  for (const connection of [room.host, ...Object.values(seats)]) connection.close();
}

async function doHomework(page, words, solved) {
  await button(page, 'Começar').click();
  for (const word of words) {
    if (word !== words[0]) await button(page, 'Próxima palavra').click();
    if (solved.includes(word)) await submit(page, word);
    else {
      await button(page, 'Desistir da palavra').click();
      await button(page, 'Sim, desistir').click();
    }
  }
  await expect(page.getByText('Tarefa entregue.')).toBeVisible();
}

async function giveCode(page, code, name) {
  await page.getByLabel('Seu código').fill(code);
  await button(page, 'Entrar').click();
  await page.getByRole('button', { name: new RegExp(`Continuar como .?${name}`) }).click();
}

it(
  'runs a class through a term, and exports the grades that it earned',
  { timeout: 420_000 },
  async () => {
    const server = await serve({ keepDays: 1 });
    const { url } = server;
    /** By pupil: solved and dealt, in each piece of work that should count. */
    const earned = { Ana: [], Bruno: [], Carla: [] };
    function note(words, solved) {
      for (const name in solved) earned[name].push([solved[name].length, words.length]);
      return solved;
    }

    // The class is made from the school's own export.
    let teacher = await openWatchedDevice(browser);
    await teacher.goto(`${url}/classroom`);
    await teacher.getByRole('radio', { name: 'Minha lista' }).check();
    await teacher.locator('textarea').first().fill('corda\npedra');
    await link(teacher, 'Guarde a lista e as notas').click();
    await teacher.getByLabel('Lista de alunos').fill(SCHOOL_EXPORT);
    await teacher.getByLabel('Nome da turma').fill('7º <B>');
    await button(teacher, 'Ler os nomes').click();
    await expect(teacher.getByLabel('Confira os nomes')).toHaveValue(
      Object.values(FULL_NAMES).join('\n'),
    );
    // Its page is slow to come, and a second press meanwhile must not make a second class.
    await teacher.route(`${url}/class/*`, (route) => route.fulfill({ status: 204 }), { times: 1 });
    const create = button(teacher, 'Criar a turma com 3 alunos');
    const [left] = await Promise.all([teacher.waitForResponse(`${url}/class/*`), create.click()]);
    await expect(create).toBeDisabled();
    await teacher.goto(left.url());
    await expect(heading(teacher)).toHaveText('7º <B>');
    const address = teacher.url();
    await tab(teacher, 'Alunos');
    await button(teacher, 'Formar equipes').click();
    await teacher.getByLabel('Quantas equipes').selectOption('2');
    await teacher.getByLabel('Nome da equipe 1').fill('Corujas');
    await dialog(teacher).getByLabel('Ana de Souza').selectOption({ label: 'Corujas' });
    await button(teacher, 'Salvar as equipes').click();
    await expect(teacher.getByRole('heading', { name: 'Corujas' })).toBeVisible();

    // Lesson 1: Ana taps her name on a phone, and Carla is absent.
    const first = ['corda', 'pedra'];
    await tab(teacher, 'Aulas');
    await button(teacher, 'Começar uma aula').click();
    let room = await roomOf(teacher, url);
    const phone = await openWatchedDevice(browser, { viewport: PHONE });
    await phone.goto(`${url}/r/${room.code}`);
    await expect(phone.getByRole('group', { name: 'Toque no seu nome' })).toHaveText(
      'AnaBrunoCarla',
    );
    await button(phone, 'Ana').click();
    await expect(phone.locator('[data-connection=online]')).toBeAttached();
    await expect(teacher.getByRole('region', { name: 'Equipes' })).toContainText('Corujas');
    await play(room, first, note(first, { Ana: first, Bruno: ['corda'] }), { Ana: phone });
    const firstCode = room.code;

    // Lesson 2: Bruno is absent, and Carla has tapped his name.
    const second = ['livro', 'nuvem'];
    await link(teacher, 'Página da turma').click();
    await button(teacher, 'Palavras e opções').click();
    await writeList(teacher, second);
    await button(teacher, 'Começar uma aula').click();
    room = await roomOf(teacher, url);
    await play(room, second, { Ana: ['livro'], Bruno: second });
    note(second, { Ana: ['livro'], Carla: second });
    await button(teacher, 'Quem é quem').click();
    await teacher.getByLabel('Lugar 2').selectOption({ label: FULL_NAMES.Carla });
    await expect(teacher.getByLabel(/Lugar 2: .?Carla/)).toBeVisible();

    // Both rooms expire, the server restarts, and the teacher moves to another computer.
    await teacher.goto(address);
    await button(teacher, 'Ver meu link').click();
    const deskLink = new URL(
      await dialog(teacher).locator('[data-text]').getAttribute('data-text'),
    );
    await teacher.close();
    await phone.goto(url);
    server.skip(2 * DAY_MS);
    await server.restart();
    expect((await fetch(`${url}/api/v1/rooms/${firstCode}`)).status).toBe(404);
    teacher = await openWatchedDevice(browser);
    await teacher.goto(address);
    await expect(heading(teacher)).toHaveText('Esta página é de quem dá aula para a turma');
    await teacher.goto(url + deskLink.pathname + deskLink.hash);
    await teacher.getByRole('link', { name: /7º <B>/ }).click();
    await expect(rowOf(teacher, 'Carla')).toHaveText(['10,02/2', '', 'Não fez', '2/2']);

    // The first lesson goes to its absentee, and everyone gets homework.
    await teacher.getByRole('button', { name: /^1\. Aula/ }).click();
    await button(teacher, 'Enviar a quem faltou (1)').click();
    await expect(dialog(teacher)).toContainText('não tem endereço público');
    await button(teacher, 'Passar a tarefa').click();
    const homeworkLink = async (name) => {
      const card = teacher.getByRole('region', { name });
      return url + new URL(await card.getByRole('link').getAttribute('href')).pathname;
    };
    const makeUp = await homeworkLink('7º <B>');
    const third = ['praia', 'vento'];
    await button(teacher, 'Nova tarefa').click();
    await expect(teacher.getByText('não tem endereço público')).toBeVisible();
    await teacher.getByLabel('Título da tarefa').fill('Férias');
    await writeList(teacher, third);
    await button(teacher, 'Passar a tarefa').click();
    const homework = await homeworkLink('Férias');
    await tab(teacher, 'Fichas');
    await teacher.getByLabel('Fichas de').selectOption({ label: 'Toda a turma' });
    await expect(teacher.locator('li code')).toHaveCount(3);
    const [, lostCode, carlasCode] = await teacher.locator('li code').allTextContents();
    const anasSlip = new URL(
      await teacher.locator('li [data-text]').first().getAttribute('data-text'),
    );
    await teacher.getByLabel('Fichas de').selectOption({ label: FULL_NAMES.Bruno });
    await confirm(teacher, 'Trocar o código');
    await expect(teacher.locator('li code')).not.toHaveText(lostCode);
    const brunosCode = await teacher.locator('li code').textContent();

    // Carla and Bruno take turns on one device.
    await phone.goto(makeUp);
    await phone.getByLabel('Seu código').fill(lostCode);
    await button(phone, 'Entrar').click();
    await expect(phone.getByLabel('Seu código')).toHaveAttribute('aria-invalid', 'true');
    await expectAccessible(phone);
    await giveCode(phone, carlasCode.toLowerCase(), 'Carla');
    await doHomework(phone, first, note(first, { Carla: ['pedra'] }).Carla);
    await link(phone, 'Meus resultados').click();
    await expect(phone.getByText('Nota 7,5')).toBeVisible();
    await expect(phone.locator('main')).not.toContainText(/Ana|Bruno/);
    await link(phone, 'Fazer').click();
    await button(phone, 'Não sou eu / sair').click();
    await phone.goto(makeUp);
    await expect(phone.getByLabel('Seu código')).toBeVisible();
    await phone.goto(homework);
    await giveCode(phone, brunosCode, 'Bruno');
    await doHomework(phone, third, note(third, { Bruno: third }).Bruno);
    await phone.goto(url + anasSlip.pathname + anasSlip.hash);
    await expect(phone.getByText('Nota 7,5')).toBeVisible();
    await link(phone, 'Fazer').click();
    await expect(phone.getByRole('button', { name: /Continuar como .Ana/ })).toBeVisible();
    await tab(teacher, 'Tarefas');
    await teacher.reload();
    const card = teacher.getByRole('region', { name: 'Férias' });
    await expect(card.getByRole('listitem')).toHaveText([
      /Entregaram: .Bruno Lima.$/,
      /Ana.*Carla/,
    ]);
    await button(card, 'Mudar o prazo').click();
    const later = new Date(server.now() + 30 * DAY_MS).toISOString().slice(0, 10);
    await teacher.getByLabel('Fecha em').fill(`${later}T18:45`);
    await button(teacher, 'Salvar o prazo').click();
    await expect(card).toContainText(/Até .* 18:45/);
    await button(card, 'Fechar agora').click();
    await button(dialog(teacher), 'Fechar agora').click();
    await expect(card).toContainText('Fechada');

    // Lesson 3 revises what was missed. Bruno's result in it is struck.
    await tab(teacher, 'Aulas');
    await button(teacher, 'Aula de revisão com 3 palavras').click();
    room = await roomOf(teacher, url);
    const revised = ['corda', 'nuvem', 'pedra'];
    expect(room.host.state.view.host.teacher.list.map(({ word }) => word).sort()).toEqual(revised);
    ok(
      await room.host.send({
        type: 'configure',
        settings: { words: revised.map((word) => ({ word })), shuffle: false },
      }),
    );
    await play(room, revised, { ...note(revised, { Ana: revised, Carla: ['corda'] }), Bruno: [] });
    await link(teacher, 'Página da turma').click();
    await teacher.getByRole('button', { name: /^4\. Aula/ }).click();
    await teacher.getByRole('switch', { name: 'Conta para a nota' }).click();
    await expect(dialog(teacher).getByText('não conta')).toHaveCount(3);
    await teacher.getByRole('switch', { name: 'Conta para a nota' }).click();
    await button(teacher, 'Anular: Bruno Lima').click();
    await expect(dialog(teacher).getByText('não conta')).toHaveCount(1);
    await button(dialog(teacher), 'Fechar').click();
    await expect(rowOf(teacher, 'Carla')).toHaveText([
      '5,74/7',
      '',
      '1/2em casa',
      '2/2',
      'Não fez',
      '1/3',
    ]);
    await expectAccessible(teacher);

    const sum = (work, at) => work.reduce((total, piece) => total + piece[at], 0);
    const grades = Object.entries(earned).map(([name, work]) => [
      FULL_NAMES[name],
      Number(((10 * sum(work, 0)) / sum(work, 1)).toFixed(1)),
    ]);
    async function exportedGrades() {
      const csv = await download(teacher, teacher.getByRole('button', { name: /CSV/ }));
      const rows = csv.toString('utf16le').trim().split(/\r?\n/).slice(1);
      return rows
        .map((row) => row.replaceAll('"', '').split(/[\t;]/))
        .map(([name, grade]) => [name, Number(grade.replace(',', '.'))]);
    }
    expect(await exportedGrades()).toEqual(grades);

    // Its file comes back as a second class, which meets the first in a final.
    await tab(teacher, 'Mais');
    const buffer = await download(teacher, button(teacher, 'Baixar a turma'));
    await link(teacher, 'Minhas turmas').click();
    const chooser = teacher.waitForEvent('filechooser');
    await button(teacher, 'Escolher o arquivo da turma').click();
    await (await chooser).setFiles({ name: 'turma.json', mimeType: 'application/json', buffer });
    await expect(heading(teacher)).toHaveText('7º <B>');
    expect(await exportedGrades()).toEqual(grades);
    await tab(teacher, 'Mais');
    await teacher.getByLabel('Nome da turma').fill('7º C');
    await button(teacher, 'Salvar nome').click();
    await expect(heading(teacher)).toHaveText('7º C');
    await tab(teacher, 'Alunos');
    await button(teacher, 'Editar: Ana de Souza').click();
    await confirm(teacher, 'Apagar da turma');
    await expect(teacher.getByRole('heading', { name: '2 alunos' })).toBeVisible();
    await button(teacher, 'Editar: Carla Dias').click();
    await teacher.getByLabel('É a mesma pessoa que').selectOption({ label: FULL_NAMES.Bruno });
    await confirm(teacher, 'Juntar');
    await expect(teacher.getByRole('heading', { name: '1 aluno' })).toBeVisible();
    await link(teacher, 'Minhas turmas').click();
    await link(teacher, 'Campeonato').click();
    for (const name of ['7º <B>', '7º C']) await teacher.getByRole('switch', { name }).check();
    await teacher.getByLabel('Finalistas por turma').selectOption('1');
    await button(teacher, 'Mostrar no telão').click();
    await expect(dialog(teacher).getByRole('listitem')).toHaveText(['17º C8,3', '27º <B>7,3']);
    await button(dialog(teacher), 'Fechar').click();
    await button(teacher, 'Criar a final').click();
    room = await roomOf(teacher, url);
    expect(ok(await readRoster(url, room.code)).members.map(({ name }) => name)).toEqual([
      'Ana',
      'Bruno',
    ]);
    await expect(teacher.getByRole('region', { name: 'Equipes' })).toContainText('7º C');
    await button(teacher, 'Sortear de novo').click();
    await expect(dialog(teacher)).toContainText('Misturar as equipes?');
    await button(dialog(teacher), 'Fechar').click();
    await confirm(teacher, 'Apagar a sala');
    await expect(teacher.locator('main')).toContainText(/Sala apagada.*as notas continuam/);
  },
);
