import type { Locator, Page } from '@playwright/test';
import { test } from 'vitest';
import { lesson, openClub } from '../apps/server/test/support/club';
import { ok, reach } from '../apps/server/test/support/room';
import { axeFaults, layoutFaults, tabTo } from './support/accessibility';
import { guess, openClass } from './support/audience';
import { expect, LAPTOP } from './support/browser';
import { createClass, press, seat } from './support/classroom';
import { submit } from './support/play';

const WORDS = [
  { word: 'corda', clue: 'Serve para amarrar' },
  { word: 'desenvolvimento local', clue: 'Quando a cidade melhora' },
];

/** Runs in the page. */
function linesOfFirstWord({ firstChild }) {
  const range = new Range();
  range.setStart(firstChild, 0);
  range.setEnd(firstChild, firstChild.data.indexOf(' '));
  return range.getClientRects().length;
}

async function inspect(page: Page) {
  const faults = [...(await layoutFaults(page)), ...(await axeFaults(page))];
  expect(faults, page.url()).toEqual([]);
  await page.setViewportSize(LAPTOP);
}

async function inspectDialog(page: Page) {
  await expect(page.getByRole('dialog')).toBeVisible();
  await inspect(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('setting a class up, past rooms, a shared list and the desk suit every theme, language and size', async () => {
  const room = await openClass({}, 0);
  const page = await room.visit('/classroom');
  await page.getByRole('radio', { name: 'Tema pronto' }).check();
  await page.getByRole('radiogroup', { name: 'Temas' }).getByRole('radio').first().check();
  await inspect(page);
  await createClass(page, '6º A');

  await page.goto(`${room.url}/classroom`);
  await page.getByRole('radio', { name: 'Minha lista' }).check();
  await page.getByLabel('Digite ou cole').fill('corda: amarra\nlivro: tem páginas\nh2o: água');
  await press(page, 'Adicionar à lista');
  await expect(page.getByText('1 linha ficou de fora')).toBeVisible();
  await page.locator('summary:visible', { hasText: 'Mais opções' }).click();
  await page.getByLabel('Digite ou cole').fill('Pé de moleque - doce\nPão de queijo - salgado');
  await press(page, 'Adicionar à lista');
  await expect(page.getByRole('button', { name: 'Sim, está certo' })).toBeVisible();
  await page.getByText('Mudar a leitura', { exact: true }).click();
  await inspect(page);
  await press(page, 'Sim, está certo');
  await press(page, 'Figura para “livro”');
  await expect(page.getByRole('button', { name: /^livro/ }).first()).toBeVisible();
  await inspectDialog(page);
  await press(page, 'Salvar');
  await press(page, 'Compartilhar');
  const sharedList = new URL(await page.getByLabel('Link da lista').inputValue());
  await inspectDialog(page);
  await createClass(page, '6º B');

  await page.goto(`${room.url}/history`);
  for (const name of [/6º A/, /6º B/]) await page.getByRole('checkbox', { name }).check();
  await expect(page.getByRole('table', { name: 'Comparação' })).toBeVisible();
  await inspect(page);

  await page.goto(room.url + sharedList.pathname + sharedList.search);
  await expect(page.getByText('pé de moleque', { exact: true })).toBeVisible();
  await inspect(page);
  await page.goto(`${room.url}/desk`);
  await press(page, 'Ver meu link');
  const desk = new URL(await page.locator('svg[data-text]').getAttribute('data-text'));
  await inspect(page);
  const other = await room.visit('/classroom');
  await createClass(other, '9º A');
  await other.goto(room.url + desk.pathname + desk.hash);
  await expect(other.getByRole('button', { name: 'Sim, juntar tudo' })).toBeVisible();
  await inspect(other);
}, 180_000);

test('console, projector, watching, report and replay suit every theme, language and size', async () => {
  const room = await openClass({ words: WORDS, teams: 2, label: '7º B', roundSeconds: 1800 }, 4);
  const open = (screen: string) => room.visit(`/r/${room.code}/${screen}#host=${room.hostToken}`);
  const [teacher, projector] = [await open('host'), await open('projector')];
  async function inspectAll(shown: string) {
    for (const screen of [teacher, projector]) {
      await expect(screen.locator('main')).toContainText(shown);
      await inspect(screen);
    }
  }
  await inspectAll('Maria Eduarda');

  await room.start();
  await guess(room.pupils[0], 'cabra', 'corda');
  await guess(room.pupils[1], 'zebra', 'borda', 'corda');
  await room.seat('Atrasada');
  await expect(projector.getByText('1 esperando')).toBeVisible();
  await inspectAll('Serve para amarrar');
  const spectator = await open('watch');
  await spectator
    .getByRole('list', { name: 'Tabuleiros' })
    .getByRole('button', { name: /Acompanhar .Bia/ })
    .click();
  await inspect(spectator);
  await spectator.close();
  await teacher.getByRole('button', { name: /Caio/ }).click();
  await inspect(teacher);
  await teacher.keyboard.press('Escape');

  await room.command('end');
  await expect(projector.getByText('A palavra era')).toBeVisible();
  await inspect(projector);
  await room.command('next');
  await room.opened();
  await guess(room.pupils[0], 'desenvolvimentolocal');
  await room.command('end');
  await expect(projector.getByRole('list', { name: 'Pódio' })).toBeVisible();
  await inspectAll('Fim da partida');

  await teacher.getByRole('link', { name: 'Ver replay' }).click();
  await teacher.getByRole('slider').press('End');
  await inspect(teacher);
  await teacher.goto(`${room.url}/r/${room.code}/report`);
  await expect(teacher.getByRole('table', { name: 'Alunos' })).toBeVisible();
  await inspect(teacher);
  const hardest = teacher.getByRole('listitem').getByText('desenvolvimento local');
  expect(await hardest.evaluate(linesOfFirstWord)).toBe(1);
}, 300_000);

/** Reaches a control with Tab, and presses a key on it. */
async function operate(within: Page | Locator, role, name: string | RegExp, key = 'Enter') {
  const control = within.getByRole(role, { name });
  await tabTo(control.page(), control);
  await control.page().keyboard.press(key);
}

test('a match is set up, hosted and reported by keyboard alone', async () => {
  const school = await openClass({}, 0);
  const page = await school.visit('/');
  await operate(page, 'link', /Jogar com a turma/);
  await operate(page, 'radio', 'Dicionário', 'ArrowLeft');
  await operate(page, 'textbox', 'Digite ou cole as palavras');
  await page.keyboard.type('corda: amarra\nlivro: tem páginas\nnuvem: fica no céu');
  await operate(page, 'button', 'Criar a sala');
  await expect(page.getByRole('region', { name: '3 palavras lidas' })).toBeFocused();
  await operate(page, 'button', 'Criar a sala');
  await page.waitForURL(/host$/);
  const ana = await seat(school.url, new URL(page.url()).pathname.split('/')[2], 'Ana');

  await operate(page, 'button', 'Começar');
  await reach(ana, 'playing');
  await operate(page, 'button', 'Pausar');
  await operate(page, 'button', 'Continuar');
  await operate(page, 'button', /^Ana/);
  await operate(page, 'textbox', 'Nome', 'End');
  await page.keyboard.type(' Luz\n');
  await expect(page.getByRole('button', { name: /^Ana Luz/ })).toBeFocused();
  ok(await ana.guess('corda'));
  await operate(page, 'button', 'Próxima rodada');
  await operate(page, 'button', 'Encerrar rodada');
  await expect(page.getByRole('button', { name: 'Próxima rodada' })).toBeFocused();
  await operate(page, 'button', 'Terminar agora');
  await operate(page.getByRole('dialog'), 'button', 'Terminar agora');
  await operate(page, 'link', 'Ver relatório');
  await expect(page.getByRole('row', { name: /Ana Luz/ })).toContainText('1/2');
  const download = page.waitForEvent('download');
  await operate(page, 'button', 'Baixar Excel');
  expect((await download).suggestedFilename()).toMatch(/\.xlsx$/);
});

async function type(page: Page, field: string, text: string) {
  await operate(page, 'textbox', field, 'End');
  await page.keyboard.type(text);
}

test('a class has a lesson and homework by keyboard alone, on pages that suit everyone', async () => {
  const school = await openClass({}, 0);
  const name = 'Terceiro ano do ensino fundamental, turma da tarde, sala 12';
  const rival = await openClub(school, ['Davi Reis'], { name });
  await lesson(rival, ['corda'], { Davi: ['corda'] });
  const teacher = await school.visit('/class');
  await teacher.evaluate(
    (kept) => localStorage.setItem('letreiro:v1:clubs', JSON.stringify([kept])),
    { id: rival.id, kind: 'class', name, ownerToken: rival.token, usedAt: 1 },
  );
  await teacher.reload();
  await type(teacher, 'Nome da turma', '3º A');
  await type(
    teacher,
    'Lista de alunos',
    'Nome\nAna Albuquerque de Vasconcelos Figueiredo\nBia Luz',
  );
  await operate(teacher, 'button', 'Ler os nomes');
  await expect(teacher.getByLabel('Confira os nomes')).toBeFocused();
  await inspect(teacher);
  await operate(teacher, 'button', 'Criar a turma com 2 alunos');

  await operate(teacher, 'button', 'Palavras e opções');
  await operate(teacher, 'radio', 'Primeiras palavras', 'ArrowRight');
  await operate(teacher, 'button', 'Palavras e opções');
  await operate(teacher, 'button', 'Começar uma aula');
  await expect(teacher.getByText('Escolha um dos temas')).toBeVisible();
  await operate(teacher, 'radio', 'Tema pronto', 'ArrowRight');
  await type(teacher, 'Digite ou cole as palavras', 'maçã\nvovó');
  await operate(teacher, 'button', 'Começar uma aula');
  await teacher.waitForURL(/host$/);
  const pupil = await school.visit(`/r/${new URL(teacher.url()).pathname.split('/')[2]}`);
  await operate(pupil, 'switch', 'Vamos dividir', 'Space');
  await operate(pupil, 'button', 'Ana');
  await inspect(pupil);
  await operate(pupil, 'button', 'Jogar juntos');
  await expect(teacher.getByRole('button', { name: /^Ana/ })).toBeVisible();
  await operate(teacher, 'button', 'Começar');
  await submit(pupil, 'maca');
  await expect(pupil.locator('[data-row=marked]')).toHaveCount(1);
  await operate(teacher, 'button', 'Encerrar rodada');
  await tabTo(teacher, teacher.getByText('Ver os mais comuns'));
  await teacher.keyboard.press('Enter');
  await operate(teacher, 'button', /^maca → maçã/);
  await inspect(teacher);
  await operate(teacher, 'button', 'Terminar agora');
  await operate(teacher.getByRole('dialog'), 'button', 'Terminar agora');
  await expect(teacher.getByText('Fim da partida')).toBeVisible();
  await operate(teacher, 'link', 'Página da turma');

  await expect(teacher.getByRole('button', { name: /^Aula de revisão/ })).toBeVisible();
  await inspect(teacher);
  await operate(teacher, 'button', /^1\. Aula/);
  await expect(teacher.getByRole('dialog', { name: /^1\. Aula · \d+ de \w+\.$/ })).toBeVisible();
  await inspect(teacher);
  await operate(teacher, 'button', 'Quem é quem');
  await expect(teacher.getByLabel('Lugar 1')).toBeVisible();
  await inspectDialog(teacher);
  await operate(teacher, 'link', 'Alunos');
  await operate(teacher, 'button', 'Formar equipes');
  await operate(teacher, 'combobox', 'Quantas equipes', 'ArrowDown');
  await inspect(teacher);
  await operate(teacher, 'button', 'Salvar as equipes');
  await expect(teacher.getByRole('button', { name: 'Mudar as equipes' })).toBeFocused();
  await inspect(teacher);
  await operate(teacher, 'button', /^Editar: Ana/);
  await inspectDialog(teacher);
  await operate(teacher, 'link', 'Mais');
  await inspect(teacher);

  await operate(teacher, 'link', 'Tarefas');
  await operate(teacher, 'button', 'Nova tarefa');
  await operate(teacher, 'button', 'Passar a tarefa');
  const homework = new URL(await teacher.locator('a[href*="/r/"]').getAttribute('href'));
  await expect(teacher.getByRole('button', { name: 'Nova tarefa' })).toBeFocused();
  await operate(teacher, 'button', 'Nova tarefa');
  await expect(teacher.getByText('Guarde o seu link')).toHaveCount(1);
  await inspect(teacher);
  await operate(teacher, 'link', 'Imprimir as fichas');
  await operate(teacher, 'combobox', 'Fichas de', 'a');
  const code = await teacher.locator('li code').textContent();
  await inspect(teacher);

  await pupil.goto(school.url + homework.pathname);
  await type(pupil, 'Seu código', code);
  await inspect(pupil);
  await pupil.keyboard.press('Enter');
  await expect(pupil.getByRole('button', { name: /^Continuar como/ })).toBeVisible();
  await inspect(pupil);
  await operate(pupil, 'button', /^Continuar como/);
  await operate(pupil, 'button', 'Começar');
  await submit(pupil, 'maçã');
  await operate(pupil, 'button', 'Próxima palavra');
  await submit(pupil, 'vovó');
  await expect(pupil.getByText('Tarefa entregue.')).toBeVisible();
  await inspect(pupil);
  await operate(pupil, 'link', 'Meus resultados');
  await expect(pupil.getByText('Nota 6,7')).toBeVisible();
  await inspect(pupil);

  await operate(teacher, 'link', 'Minhas turmas');
  await operate(teacher, 'link', 'Campeonato');
  for (const each of ['3º A', name]) await operate(teacher, 'switch', each, 'Space');
  await expect(teacher.getByText('A final mostra só as primeiras 24 letras')).toBeVisible();
  await inspect(teacher);
  await operate(teacher, 'button', 'Mostrar no telão');
  await inspectDialog(teacher);
}, 300_000);

test('the shared board is typed on the projector, followed live, and replayed', async () => {
  const room = await openClass({ words: ['praia', 'corda'], sharedBoard: true, teams: 2 }, 0);
  const projector = await room.visit(`/r/${room.code}/projector#host=${room.hostToken}`);
  const spectator = await room.visit(`/r/${room.code}/watch`);
  const expectBothToSay = async (text: string) => {
    for (const page of [projector, spectator]) await expect(page.getByText(text)).toBeVisible();
  };
  await expect(projector.getByRole('heading', { name: '2 equipes' })).toBeVisible();
  await projector.keyboard.press('Space');
  await expectBothToSay('Vez da equipe Fogo');
  await projector.keyboard.type('pedra\n');
  await expectBothToSay('Vez da equipe Onda');
  await expect(projector.locator('[data-row=marked]')).toHaveAttribute('data-marks', 'caapc');
  await expect(spectator.getByRole('img', { name: /pedra/ })).toBeVisible();
  await inspect(projector);

  await projector.keyboard.type('pra ia\n');
  await expectBothToSay('Acertou a equipe Onda');
  await expect(spectator.getByText('acertou de primeira')).toHaveCount(0);
  await room.command('rename', { playerId: room.host.state.view.players[1].id, name: 'Fundão' });
  await expect(projector.getByRole('list', { name: 'Equipes' })).toContainText('Fundão');
  await projector.keyboard.press('Space');
  await room.opened();
  await room.command('finish');
  await expectBothToSay('Nenhuma equipe acertou');

  const { host } = await room.host.until((view) => view.host.replayId);
  await spectator.goto(`${room.url}/replay/${host.replayId}`);
  await spectator.getByRole('slider').press('ArrowRight');
  await expect(spectator.getByRole('img', { name: /pedra/ })).toBeVisible();
  await expect(spectator.getByText('Vez da equipe Fundão')).toBeVisible();
}, 120_000);
