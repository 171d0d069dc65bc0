import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { toXlsx } from '../../files/xlsx';
import { parseClassList } from './class-list';

const NAMES = ['Ana de Souza', "João D'Ávila", 'Maria-Luísa Reis'];
const parse = (text) => parseClassList(Buffer.from(text));
const EXPORTED = [
  'ESCOLA MUNICIPAL RIO AZUL;;;;',
  'Turma: 7º B;;;;',
  ';;;;',
  'Nº;Matrícula;Nome da mãe;Nome do(a) Aluno(a);Situação',
  '1;20260011;ROSA DE SOUZA;ANA DE SOUZA;Matriculado',
  "2;20260012;LIA ÁVILA;JOÃO D'ÁVILA;Matriculado",
  'Nº;Matrícula;Nome da mãe;Nome do(a) Aluno(a);Situação',
  '3;20260013;EVA REIS;"MARIA-LUÍSA REIS";Matriculado',
  'Total de alunos: 3;;;;',
].join('\r\n');

test.each([
  ['plain lines', NAMES.join('\n')],
  ['one line', NAMES.join(', ')],
  [
    'numbers and a title',
    "Sétimo B\n01 - ANA DE SOUZA\n2. joão d'ávila\n\n3) Maria-Luísa Reis (nova)",
  ],
  ["a school's export", EXPORTED],
  ['a line break in a cell', EXPORTED.replace('LUÍSA REIS', 'LUÍSA\nREIS')],
  ['the same with commas', EXPORTED.replaceAll(';', ',')],
  [
    'no header',
    "1\tA1\tAna de Souza\tManhã\n2\tA2\tJoão D'Ávila\tManhã\n3\tA3\tMaria-Luísa Reis\tTarde",
  ],
  ['surnames first', "Alumnos\nDE SOUZA, Ana\nD'ÁVILA, João\nReis, Maria-Luísa"],
  [
    'two columns',
    "Last name,First name,Email\nde Souza,Ana,a@b.c\nD'Ávila,João,\nReis,Maria-Luísa,",
  ],
  [
    'a social name',
    "Nome;Nome social\nRui de Souza;Ana de Souza\nJoão D'Ávila;-\nMaria-Luísa Reis;",
  ],
])('a class list with %s gives its names alone', async (_, text) => {
  expect((await parse(text)).names).toEqual(NAMES);
});

test('so does the export in Windows-1252 and as a workbook, and what is left out is told', async () => {
  const list = await parseClassList(iconv.encode(EXPORTED, 'windows-1252'));
  expect(list.names).toEqual(NAMES);
  expect(list.skipped.map(({ line }) => line)).toEqual([1, 2, 4, 7, 9]);
  const rows = EXPORTED.split('\r\n').map((line) => line.replaceAll('"', '').split(';'));
  const book = await toXlsx([
    { name: 'Capa', rows: [['2026']] },
    { name: '7B', rows },
  ]);
  expect(await parseClassList(book)).toMatchObject({ names: NAMES });
});

test('namesakes are kept and pointed out, and a list stops at the size of a class', async () => {
  expect(await parse('Ana Lima\nANA LIMA')).toMatchObject({
    names: ['Ana Lima', 'Ana Lima'],
    repeated: ['Ana Lima'],
  });
  const { names, skipped } = await parse('Ana\n'.repeat(501));
  expect([names.length, skipped]).toEqual([500, [{ line: 501, text: 'Ana', reason: 'too-many' }]]);
  expect((await parse('%PDF-1.7')).error.cause).toBe('pdf');
});

test.each(['Nº,Nome,Situação', '1;Matriculado\n2;Matriculado\n3;Matriculado'])(
  'a table with no names gives none: %j',
  async (text) => expect((await parse(text)).names).toEqual([]),
);
