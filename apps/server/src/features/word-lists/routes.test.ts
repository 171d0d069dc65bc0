import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { startServer } from '../../server';

const MB = 2 ** 20;
const fixture = (name) =>
  readFileSync(new URL(`../../../test/fixtures/word-lists/${name}`, import.meta.url));
const expected = JSON.parse(fixture('expected.json'));
const table = [['Palavra', 'Dica'], ...expected.map(({ word, clue }) => [word, clue])];
const workbook = (sheets) =>
  writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

const dataFolder = mkdtempSync(join(tmpdir(), 'letreiro-'));
let server;
beforeAll(async () => {
  server = await startServer({ host: '127.0.0.1', port: 0, logLevel: 'silent', dataFolder });
});
afterAll(async () => {
  await server.close();
  rmSync(dataFolder, { recursive: true });
});

async function post(body, path = 'parse?language=pt-BR', headers = {}) {
  const url = `${server.url}/api/v1/word-lists/${path}`;
  const response = await fetch(url, { method: 'POST', body, headers });
  return { status: response.status, ...(await response.json()) };
}

test.each(['text/csv; charset=utf-8', 'application/json', 'application/x-www-form-urlencoded'])(
  'a Windows-1252 file is read when sent as %s',
  async (type) => {
    expect(
      await post(fixture('excel-brazil.csv'), undefined, { 'content-type': type }),
    ).toMatchObject({
      status: 200,
      entries: expected,
      skipped: [
        { line: 1, text: 'Ciências - 7º ano;', reason: 'title' },
        { line: 3, text: 'Palavra;Dica', reason: 'header' },
      ],
      doubts: [],
    });
  },
);

test('an empty upload is an empty list', async () => {
  expect(await post(undefined)).toEqual({
    status: 200,
    entries: [],
    entryLines: [],
    skipped: [],
    doubts: [],
  });
});

test('a text gives its words through the same decoding', async () => {
  const { words } = await post(Buffer.from('A célula é a célula, pulmão', 'latin1'), 'from-text');
  expect(words).toEqual([
    { word: 'célula', count: 2 },
    { word: 'pulmão', count: 1 },
  ]);
});

test('the query overrides each choice', async () => {
  const text = 'gato/mia/cat\nrato/rói/mouse\nvovó/ela/gran\nvovô/ele/gramps';
  const query = 'separator=/&layout=rows&firstRow=3&wordColumn=1&clueColumn=0&accents=count';
  expect(await post(text, `parse?${query}`)).toMatchObject({
    entries: [{ word: 'vovó' }, { word: 'vovô' }],
    reading: {
      sheet: 1,
      separator: '/',
      layout: 'rows',
      firstRow: 3,
      wordColumn: 1,
      clueColumn: 0,
    },
    doubts: [],
  });
});

test.each(['language=fr', 'wordColumn=0', 'layout=spiral'])('%s is refused', async (query) => {
  expect(await post('gato', `parse?${query}`)).toMatchObject({
    status: 400,
    error: { code: 'bad-request' },
  });
});

test('a workbook gives the sheet with the list, and names the sheets left out', async () => {
  const file = await workbook({
    Avisos: [['Leia antes']],
    Lista: [['Ciências'], [null], ...table, [42, 'Um número']],
  });
  expect(await post(file)).toMatchObject({
    status: 200,
    entries: expected,
    skipped: [
      { line: 1, text: 'Ciências', reason: 'title' },
      { line: 3, reason: 'header' },
      { line: 8, text: '42\tUm número', reason: 'not-letters' },
      { line: 1, text: 'Avisos', reason: 'other-sheet' },
    ],
  });
});

test('a sheet with whole lines in one column is read as text', async () => {
  const file = await workbook({ Lista: table.map((cells) => [cells.join(';')]) });
  expect((await post(file)).entries).toEqual(expected);
});

test('2 MB is read, and a byte more is refused with the limit', async () => {
  expect((await post('gato'.padEnd(2 * MB))).entries).toEqual([{ word: 'gato' }]);
  expect(await post('gato'.padEnd(2 * MB + 1))).toMatchObject({
    status: 413,
    error: { code: 'file-too-large', limit: 2 * MB, unpacked: false },
  });
});

const OVER_UNPACKED = {
  status: 413,
  error: { code: 'file-too-large', limit: 20 * MB, unpacked: true },
};

test('over 20 MB unpacked is refused, whether or not the archive admits it', async () => {
  const file = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(21 * MB) }, { level: 1 }));
  expect(await post(file)).toMatchObject(OVER_UNPACKED);
  file.writeUInt32LE(100, 22);
  file.writeUInt32LE(100, file.lastIndexOf('PK\x01\x02') + 24);
  expect(await post(file)).toMatchObject(OVER_UNPACKED);
});

test('a small sheet with a value in its farthest cell is read', async () => {
  const parts = unzipSync(await workbook({ Lista: table }));
  parts['xl/worksheets/sheet1.xml'] = strToU8(
    '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>',
  );
  expect((await post(zipSync(parts))).skipped).toMatchObject([{ line: 1048576, text: '1' }]);
});

test.each([
  ['pdf', () => '%PDF-1.7\n'],
  ['rtf', () => '{\\rtf1 gato}'],
  ['xls', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['opendocument', () => zipSync({ 'content.xml': strToU8('<o/>') })],
  ['binary', () => Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['damaged', async () => (await workbook({ Lista: table })).subarray(0, 900)],
])('an unreadable file is refused as %s', async (cause, make) => {
  for (const path of ['parse', 'from-text']) {
    expect(await post(await make(), path)).toMatchObject({
      status: 415,
      error: { code: 'unreadable-file', cause },
    });
  }
});
