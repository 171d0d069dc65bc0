import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { parseClassList } from '../clubs/class-list';
import { parseWordList } from './parse';
import { readerThread } from './reader-thread';

const fixture = (name) =>
  readFileSync(new URL(`../../../test/fixtures/word-lists/${name}`, import.meta.url));
const expected = JSON.parse(fixture('expected.json'));

test.each([
  'libreoffice.xlsx',
  'libreoffice.csv',
  'libreoffice-table.docx',
  'libreoffice-list.docx',
])('%s gives the expected entries', async (name) => {
  expect((await parseWordList(fixture(name), 'pt-BR')).entries).toEqual(expected);
});

test('a second list in a workbook raises a doubt, and its cells read as they are shown', async () => {
  const file = fixture('libreoffice.xlsx');
  expect((await parseWordList(file, 'pt-BR')).doubts).toEqual([
    { code: 'sheet', instead: { sheet: 2 } },
  ]);
  expect((await parseWordList(file, 'pt-BR', { sheet: 2 })).entries).toEqual([
    { word: 'verdadeiro', clue: 'Não é falso' },
    { word: 'décimo', clue: '10%' },
    { word: 'natal', clue: '25/12' },
    { word: 'preço', clue: '2,50' },
  ]);
});

const withSheets = (rows) => {
  const sheet = strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`);
  const parts = unzipSync(fixture('libreoffice.xlsx'));
  return zipSync(
    { ...parts, 'xl/worksheets/sheet1.xml': sheet, 'xl/worksheets/sheet2.xml': sheet },
    { level: 1 },
  );
};

test("a school's heading does not lose the first sheet its place", async () => {
  const lines = [
    ['Escola Modelo'],
    ['Turma: 7A'],
    ['Palavra', 'Dica'],
    ['raiz', 'prende'],
    ['flor', 'enfeita'],
  ];
  const cell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const rows = lines.map((cells) => `<row>${cells.map(cell).join('')}</row>`).join('');
  const file = zipSync({
    ...unzipSync(fixture('libreoffice.xlsx')),
    'xl/worksheets/sheet1.xml': strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`),
  });
  expect(await parseWordList(file, 'pt-BR')).toMatchObject({
    reading: { sheet: 1 },
    doubts: [{ code: 'sheet' }],
  });
});

const lastRow = (text) =>
  `<row r="1048576"><c r="A1048576" t="inlineStr"><is><t>${text}</t></is></c></row>`;

test("empty rows, formatted or not, fit within the reader's memory", async () => {
  const reader = readerThread();
  onTestFinished(() => reader.close());
  const formatted = Array.from({ length: 350_000 }, (_, row) => `<row r="${row + 1}" s="1"/>`);
  const bytes = withSheets(formatted.join('') + lastRow('gato'));
  expect(await reader.run({ as: 'list', bytes, language: 'pt-BR' })).toMatchObject({
    entries: [{ word: 'gato' }],
    entryLines: [[1048576, 1048576]],
  });
  expect((await parseClassList(withSheets(lastRow('Ana Lima')))).names).toEqual(['Ana Lima']);
});

test('a workbook with over 200,000 filled cells is refused', async () => {
  const bytes = withSheets('<row><c><v>1</v></c></row>'.repeat(200_001));
  expect(await parseWordList(bytes, 'pt-BR')).toMatchObject({ error: { code: 'file-too-large' } });
});
