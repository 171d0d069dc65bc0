import { readFile } from 'node:fs/promises';
import { deleteRoom, previewRoom, takeSeat } from '@letreiro/client';
import iconv from 'iconv-lite';
import { onTestFinished, test } from 'vitest';
import { readCsv, readXlsx } from '../apps/server/test/support/report';
import { connect, ok, openRoom, reach } from '../apps/server/test/support/room';
import { expect, expectAccessible, openDevice } from './support/browser';
import { createClass, press, setUpClass } from './support/classroom';
import { browser, serve } from './support/site';

const WORDS = ['célula', 'pulmão'];
const LIST = iconv.encode(
  'Palavra;Dica\r\ncélula;Menor unidade de um ser vivo\r\npulmão;Órgão da “respiração”\r\n',
  'windows-1252',
);
const WRONG = ['cabelo', 'janela', 'banana', 'escola', 'camisa', 'tomate'];

/** Pupils from first to last, with the wrong guesses that each makes at each word. Six is a miss. */
const CLASSES = [
  {
    label: '7º A',
    pupils: { João: [0, 1], '=1+1': [2, 2], Bia: [1, 6], Téo: [6, 6] },
    solvedBy: [3, 2],
  },
  {
    label: '7º B',
    pupils: { Caio: [1, 2], Duda: [6, 0], Eva: [6, 4], Gil: [6, 6] },
    solvedBy: [1, 3],
  },
];

async function playClass(page, url, code, pupils) {
  const seats = [];
  for (const [name, misses] of Object.entries(pupils)) {
    const { token } = ok(await takeSeat(url, code, { name }));
    seats.push({ misses, pupil: await connect({ url, code, token }) });
  }
  for (const [index, word] of WORDS.entries()) {
    await press(page, index === 0 ? 'Começar' : 'Próxima rodada');
    for (const { pupil, misses } of seats) {
      await reach(pupil, 'playing', index + 1);
      const guesses = [...WRONG.slice(0, misses[index]), word].slice(0, WRONG.length);
      for (const guess of guesses) ok(await pupil.guess(guess));
    }
  }
  await reach(seats[0].pupil, 'finished');
}

/** Names and points, as the projector's podium shows them. */
async function podiumOf(page, url, code) {
  await page.goto(`${url}/r/${code}/projector`);
  const steps = page.getByRole('list', { name: 'Pódio' }).getByRole('listitem');
  await expect(steps.first()).toBeVisible();
  return Promise.all(
    (await steps.all()).map(async (step) => [
      await step.locator('bdi').textContent(),
      Number(/([\d.]+) pontos/.exec(await step.innerText())[1].replace('.', '')),
    ]),
  );
}

/** The text of each cell in the body of a table. */
const cellsOf = (page, name) =>
  page
    .getByRole('table', { name })
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.cells].map((cell) => cell.textContent.replace(/[\u2068\u2069]/g, '').trim()),
      ),
    );

async function download(page, format) {
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: `Baixar ${format}` }).click();
  expect((await saved).suggestedFilename()).toMatch(/^letreiro-7o-[ab]-\w{6}-1\.(xlsx|csv|json)$/);
  return readFile(await (await saved).path());
}

async function expectAllAgree(page, url, code, { pupils, solvedBy }) {
  const podium = await podiumOf(page, url, code);

  await page.goto(`${url}/r/${code}/report`);
  await expect(page.getByRole('table', { name: 'Alunos' })).toBeVisible();
  await expect(page.getByText(/^\d+ min$/)).toBeVisible();
  const ranking = (await cellsOf(page, 'Alunos')).map(([, name, , , points]) => [
    name,
    Number(points),
  ]);
  expect(ranking.map(([name]) => name)).toEqual(Object.keys(pupils));
  expect(podium).toEqual(ranking.slice(0, 3));
  const words = await cellsOf(page, 'Palavra por palavra');
  expect(words[1][1]).toBe('pulmão Órgão da “respiração”');
  expect(words.map((cells) => Number(/(\d+) de/.exec(cells[2])[1]))).toEqual(solvedBy);

  const json = JSON.parse(await download(page, 'JSON'));
  expect(json.players.map(({ name, points }) => [name, points])).toEqual(ranking);
  expect(json.words.map((word) => word.solvedBy)).toEqual(solvedBy);

  const { Alunos, Palavras } = await readXlsx(await download(page, 'Excel'));
  expect(Alunos.map(({ Nome, Pontos }) => [Nome, Pontos])).toEqual(ranking);
  expect(Palavras.map(({ Acertaram }) => Acertaram)).toEqual(solvedBy);

  const csv = readCsv(await download(page, 'CSV'));
  const total = (column, by, value) =>
    csv.filter((row) => row[by] === value).reduce((sum, row) => sum + Number(row[column]), 0);
  expect(
    ranking.map(([name]) => [name, total('Pontos', 'Nome', name.replace(/^=/, "'="))]),
  ).toEqual(ranking);
  expect(WORDS.map((word) => total('Acertou', 'Palavra', word))).toEqual(solvedBy);
  return words.map((cells) => cells[2]);
}

test('two classes play a Windows-1252 list, and podium, report, exports and comparison agree', async () => {
  const { url } = await serve();
  const page = await openDevice(browser);
  onTestFinished(() => page.context().close());
  const [first, second] = CLASSES;

  const a = await setUpClass(page, url, { label: first.label, file: LIST, vetNames: false });
  await playClass(page, url, a.code, first.pupils);
  const solvedInA = await expectAllAgree(page, url, a.code, first);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Minhas salas' }).click();
  await page.getByRole('link', { name: 'Repetir com outra turma' }).click();
  const b = await createClass(page, second.label);
  await playClass(page, url, b.code, second.pupils);
  const solvedInB = await expectAllAgree(page, url, b.code, second);

  await page.goto(`${url}/history`);
  for (const { label } of CLASSES) await page.getByRole('checkbox', { name: label }).check();
  const comparison = page.getByRole('table', { name: 'Comparação' });
  await expect(comparison.getByRole('columnheader')).toContainText(['Palavra', '7º A', '7º B']);
  expect(await cellsOf(page, 'Comparação')).toEqual([
    [
      'célula',
      `${solvedInA[0]} média de 2,0 tentativas`,
      `${solvedInB[0]} média de 2,0 tentativas`,
    ],
    [
      'pulmão',
      `${solvedInA[1]} média de 2,5 tentativas`,
      `${solvedInB[1]} média de 3,0 tentativas`,
    ],
    [
      'Todas as palavras',
      expect.stringContaining('63% 5 de 8'),
      expect.stringContaining('50% 4 de 8'),
    ],
  ]);
  await expectAccessible(page);
}, 180_000);

test('the report opens at the latest match, and an earlier one can be picked', async () => {
  const server = await serve();
  const room = await openRoom(server, {
    kind: 'classroom',
    label: '7º A',
    words: WORDS,
    rounds: 1,
  });
  await room.seat('Ana');
  for (const command of ['start', 'finish', 'start', 'finish']) await room.command(command);
  const page = await openDevice(browser);
  onTestFinished(() => page.context().close());
  await page.goto(`${server.url}/r/${room.code}/report#host=${room.hostToken}`);
  const words = page.getByRole('table', { name: 'Palavra por palavra' }).getByRole('rowheader');
  await expect(words).toHaveText(['pulmão Rodada interrompida']);
  await page.getByLabel('Partida').selectOption('1');
  await expect(words).toHaveText(['célula Rodada interrompida']);
  expect(JSON.parse(await download(page, 'JSON')).match).toBe(1);
}, 120_000);

test('a room can be deleted from the history, and one that is gone can still be repeated', async () => {
  const { url } = await serve();
  const page = await openDevice(browser);
  onTestFinished(() => page.context().close());
  const gone = await setUpClass(page, url, { label: 'Antiga', file: LIST });
  await page.goto(`${url}/classroom#repeat=${gone.code}`);
  const kept = await createClass(page, 'Nova');

  const asked = page.waitForRequest(/report\.json/);
  await page.goto(`${url}/r/${gone.code}/report`);
  await expect(page.getByText('Ainda não há resultados')).toBeVisible();
  ok(await deleteRoom(url, gone.code, (await asked).headers().authorization.split(' ')[1]));

  await page.goto(`${url}/history`);
  const rooms = page.getByRole('listitem');
  await expect(rooms.last()).toContainText('A sala expirou');
  await expect(rooms.last().getByRole('link')).toHaveText(['Repetir com outra turma']);
  for (const left of [1, 0]) {
    await rooms.first().getByRole('button', { name: 'Apagar' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Apagar a sala' }).click();
    await expect(rooms).toHaveCount(left);
  }
  expect((await previewRoom(url, kept.code)).error.code).toBe('room-not-found');
  await expect(page.getByText('Nenhuma sala ainda')).toBeVisible();
}, 120_000);
