import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { expect, expectAccessible } from './support/browser';
import { createClass, openListEditor, openOptions, press, uploadList } from './support/classroom';
import { openWatchedDevice } from './support/play';
import { browser, serve } from './support/site';

const fixture = (name) =>
  readFileSync(new URL(`../apps/server/test/fixtures/word-lists/${name}`, import.meta.url));

async function openEditor() {
  const server = await serve();
  const page = await openWatchedDevice(browser);
  await openListEditor(page, server.url);
  return { server, page, box: page.getByLabel('Digite ou cole as palavras') };
}

const rowsOf = (page) =>
  page.locator('li:has([data-part])').evaluateAll((rows) =>
    rows.map((row) => {
      const [word, clue] = row.querySelectorAll('input');
      return { word: word.value, clue: clue.value };
    }),
  );
const expectWords = (page, words) =>
  expect.poll(async () => (await rowsOf(page)).map(({ word }) => word)).toEqual(words);

test('a line that is left out says why, can be mended, and outlasts a reload', async () => {
  const { page, box } = await openEditor();
  await box.fill('célula: menor unidade\n2. H2O: mata a sede\nraiz: prende a planta\né: anda');
  await press(page, 'Adicionar à lista');
  await expectWords(page, ['célula', 'raiz']);
  await box.fill('ainda digitando');
  await page.reload();

  await expect(box).toHaveValue('ainda digitando');
  const skipped = page.getByRole('region', { name: '2 linhas ficaram de fora' });
  await expect(skipped.getByRole('listitem')).toContainText([
    'Linha 2: Use só letras',
    'Linha 4: Tem menos de 2 letras',
  ]);
  await expectAccessible(page);
  await box.fill('');
  await press(page, 'Corrigir a linha 2');
  const mended = page.getByLabel('Palavra 3', { exact: true });
  await expect(mended).toBeFocused();
  await expect(mended).toHaveValue('H2O');
  await press(page, 'Criar a sala');
  await expect(page.getByText('Corrija ou tire da lista as palavras marcadas.')).toBeVisible();
  await expect(mended).toBeFocused();

  await mended.fill('Água');
  await press(page, 'Tirar célula');
  await press(page, 'Trazer “célula” de volta');
  await createClass(page, '7º B');
  await press(page, 'Lista de palavras');
  await expect(page.getByRole('list', { name: 'Lista de palavras' }).locator('li')).toHaveText([
    'célula menor unidade',
    'raiz prende a planta',
    'água mata a sede',
  ]);
});

test('a list is kept by name, and its export imports back the same', async () => {
  const { page } = await openEditor();
  const expected = JSON.parse(fixture('expected.json').toString());
  await uploadList(page, fixture('excel-brazil.csv'));
  await expect.poll(() => rowsOf(page)).toEqual(expected);
  expected[0].clue = '=1+1';
  await page.getByLabel('Dica 1', { exact: true }).fill('=1+1');
  await page.getByLabel('Nome da lista').fill('Ciências');
  await press(page, 'Salvar');
  const download = page.waitForEvent('download');
  await press(page, 'Exportar');
  const exported = readFileSync(await (await download).path());

  await press(page, 'Nova lista');
  await expectWords(page, []);
  await uploadList(page, exported);
  await expect.poll(() => rowsOf(page)).toEqual(expected);

  await press(page, 'Tirar raiz');
  await page.getByRole('radio', { name: 'Listas salvas' }).check();
  await press(page, 'Abrir Ciências');
  await expect.poll(() => rowsOf(page)).toEqual(expected);
  // The list that was in the editor is put aside, not lost.
  await expect(page.getByRole('list', { name: 'Listas salvas' }).locator('bdi')).toHaveText([
    'célula, pulmão, fotossíntese',
    'Ciências',
  ]);
});

test('a doubtful list is shown and asked about, and each choice can be changed', async () => {
  const { page, box } = await openEditor();
  await box.fill('Pé de moleque - doce\nPão de queijo - salgado');
  await press(page, 'Criar a sala');
  await expect(page.getByRole('region', { name: '2 palavras lidas' })).toBeFocused();
  await press(page, 'Criar a sala');
  await expect(page.getByText('Responda à pergunta sobre a lista')).toBeVisible();
  await page.getByText('Mudar a leitura').click();
  await expectAccessible(page);
  await press(page, 'Não, ler do outro jeito');
  await expectWords(page, ['doce', 'salgado']);
  await expect(page.getByText('Responda à pergunta sobre a lista')).toBeHidden();
  await press(page, 'Trocar palavra e dica');
  await expectWords(page, ['pé de moleque', 'pão de queijo']);
  await page.getByLabel('Começa na linha').selectOption('2');
  await expectWords(page, ['pão de queijo']);

  await uploadList(page, fixture('clean.csv'));
  await expect(page.getByRole('region', { name: '4 palavras lidas' })).toBeVisible();
  await press(page, 'Desfazer');
  await expectWords(page, ['pão de queijo']);

  await uploadList(page, fixture('libreoffice.xlsx'), 'lista.xlsx');
  await expect(page.getByText('Há mais de uma lista na planilha')).toBeVisible();
  await page.getByText('Mudar a leitura', { exact: true }).click();
  await page.getByLabel('Aba', { exact: true }).selectOption('Como aparece');
  await expectWords(page, ['pão de queijo', 'verdadeiro', 'décimo', 'natal', 'preço']);
  await page.getByLabel('Nome da lista').fill('Mistura');
  await press(page, 'Salvar');

  await openOptions(page);
  const rounds = page.getByLabel('Rodadas', { exact: true });
  await rounds.selectOption('2');
  await rounds.selectOption('A lista toda');
  await rounds.selectOption('3');
  await press(page, 'Nova lista');
  await expect(rounds).toHaveValue('null');
  await box.fill([...'bcdfghjlmnpr'].flatMap((c) => [...'aeiou'].map((v) => c + v + c)).join('\n'));
  await press(page, 'Adicionar à lista');
  await expect(page.getByText('Uma partida tem no máximo 50 rodadas')).toBeVisible();

  await box.fill('esquecida');
  await page.getByRole('radio', { name: 'Listas salvas' }).check();
  await press(page, 'Abrir Mistura');
  await createClass(page, '');
  await expect(page.getByText('Lista de 5 palavras')).toBeVisible();
});

test('what cannot be read is refused with its cause, and costs nothing typed', async () => {
  const { page, box, server } = await openEditor();
  const uploads = [];
  page.on('request', (request) => request.method() === 'POST' && uploads.push(request.url()));
  await box.fill('planeta\ncometa');
  await uploadList(page, Buffer.alloc(2 * 1024 * 1024 + 1, 'a'));
  await expect(page.getByText('o limite é 2 MB')).toBeVisible();
  expect(uploads).toEqual([]);
  await uploadList(page, Buffer.from('%PDF-1.7\n'), 'lista.pdf');
  await expect(page.getByText('Este arquivo é um PDF')).toBeVisible();

  await server.stop();
  await press(page, 'Adicionar à lista');
  await expect(page.getByText('Nada se perdeu')).toBeVisible();
  await expect(box).toHaveValue('planeta\ncometa');
  await server.restart();
  // Words still in the box count without being added first.
  await createClass(page, '');
  await expect(page.getByText('Lista de 2 palavras')).toBeVisible();
});

test('a text offers its words by frequency, and the ticked ones make the list', async () => {
  const { page } = await openEditor();
  await page.getByRole('radio', { name: 'Tirar de um texto' }).check();
  await page
    .getByLabel('Cole um texto')
    .fill('A planta tem raiz e folha. A raiz prende a planta. Raiz!');
  await press(page, 'Encontrar palavras');
  const offered = page.getByRole('group', { name: 'Marque as que vão para a lista' });
  await expect(offered.locator('label')).toHaveText([
    'raiz 3×',
    'planta 2×',
    'folha 1×',
    'prende 1×',
  ]);
  for (const word of ['folha', 'planta', 'raiz']) await offered.getByLabel(word).check();
  await offered.getByLabel('planta').uncheck();
  await expectWords(page, ['folha', 'raiz']);
  await page.getByLabel('Dica 2', { exact: true }).fill('fica no solo');
  await offered.getByLabel('raiz').uncheck();
  await offered.getByLabel('raiz').check();
  await expect(page.getByLabel('Dica 2', { exact: true })).toHaveValue('fica no solo');
  await expectAccessible(page);
});

test('a pack starts a class with no list, and settings that cannot work say why', async () => {
  const { page, box } = await openEditor();
  await box.fill('planeta\ncometa');
  await page.locator('summary:visible', { hasText: 'Mais opções' }).click();
  await page.getByRole('switch', { name: 'Dicas cifradas' }).check();
  await press(page, 'Criar a sala');
  await expect(page.getByText('A cifra precisa de palavras com dicas')).toBeVisible();

  await page.getByRole('radio', { name: 'Tema pronto' }).check();
  await press(page, 'Criar a sala');
  await expect(page.getByText('Escolha um dos temas.')).toBeVisible();
  const pack = page.getByRole('radiogroup', { name: 'Temas' }).locator('label').first();
  await pack.click();
  const title = await pack.locator('strong').innerText();
  await expectAccessible(page);
  await createClass(page, '9º A');
  await expect(page.getByRole('region', { name: 'Sala', exact: true })).toContainText(title);
});

test("a pack is copied to edit in the console, and drops the last list's rounds", async () => {
  const { page, box } = await openEditor();
  await box.fill('vovó\nvovô\ntitia');
  await openOptions(page);
  await page.getByLabel('Rodadas', { exact: true }).selectOption('2');
  await createClass(page, '1º A');
  await press(page, 'Mudar opções');
  await press(page, 'Ver e trocar as palavras');
  await expectWords(page, ['vovó', 'vovô', 'titia']);
  const rounds = page.getByLabel('Rodadas', { exact: true });
  await expect(rounds).toHaveValue('2');
  await press(page, 'Nova lista');
  await expect(rounds).toHaveValue('null');

  await page.getByRole('radio', { name: 'Tema pronto' }).check();
  await page.getByRole('radiogroup', { name: 'Temas' }).locator('label').first().click();
  await press(page, 'Copiar para editar');
  await expect(page.getByRole('heading', { name: 'palavras na lista' })).toBeFocused();
  const { length } = await rowsOf(page);
  await press(page, 'Salvar opções');
  await expect(page.getByText(`Lista de ${length} palavras`)).toBeVisible();
});

test('repeating a class copies its list and settings as the console last left them', async () => {
  const { page, box, server } = await openEditor();
  await box.fill('planeta\ncometa');
  const { code } = await createClass(page, '7º A');
  await press(page, 'Mudar opções');
  await expectWords(page, []);
  await press(page, 'Ver e trocar as palavras');
  await box.fill('galáxia');
  await page.getByRole('dialog').getByLabel('Equipes', { exact: true }).selectOption('3');
  await press(page, 'Salvar opções');
  await expect(page.getByText('3 rodadas')).toBeVisible();

  await openListEditor(page, server.url);
  await press(page, 'Nova lista');
  await page.goto(`${server.url}/classroom#repeat=${code}`);
  await expectWords(page, ['planeta', 'cometa', 'galáxia']);
  await expect(page.getByLabel('Equipes', { exact: true })).toHaveValue('3');
  await expect(page.getByLabel('Nome da turma')).toHaveValue('');
  await expect(page).toHaveURL(`${server.url}/classroom`);
});
