import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { fetchReport, readCsv, readXlsx, reportBytes } from './support/report';
import { ok, openRoom, reach } from './support/room';
import { startTestServer } from './support/server';

const NAMES = ['=1+1', '@SOMA(A1)', 'a,=1+1,', '007', 'João "Zé"; 🦊'];

async function playedRoom() {
  const room = await openRoom(await startTestServer(), {
    kind: 'classroom',
    label: '7º B/../"ação"',
    words: ['fotossíntese'],
    roundSeconds: null,
  });
  const pupils = [await room.seat('Ana', { partners: ['Caio'] })];
  for (const name of NAMES) pupils.push(await room.seat(name));
  await room.command('start');
  await reach(pupils[0], 'playing');
  ok(await pupils[0].guess('fotossintese'));
  await room.command('end');
  return room;
}

test.each([
  ['', 'utf8', '\uFEFFPosição;Nome;'],
  ['language=en', 'utf8', '\uFEFFRank,Name,'],
  ['encoding=utf-16', 'utf16le', '\uFEFFPosição\tNome\t'],
])('the CSV for "%s" has a line per name, and names stay text', async (query, encoding, start) => {
  const bytes = await reportBytes(await playedRoom(), 'csv', query);
  expect(bytes.toString(encoding).slice(0, start.length)).toBe(start);
  const rows = readCsv(bytes).map(Object.values);
  expect(rows.map((row) => row[1]).sort()).toEqual(
    ['Ana', 'Caio', "'=1+1", "'@SOMA(A1)", "a,'=1+1,", "'007", 'João "Zé"; 🦊'].sort(),
  );
  expect(rows[1].slice(4, 9)).toEqual(['600', '1', 'fotossíntese', '1', '1']);
  expect(rows[1][14]).toBe('0 h 1 min');
});

test('the workbook keeps names as they are, in cells that hold no formula', async () => {
  const bytes = await reportBytes(await playedRoom(), 'xlsx');
  const sheets = await readXlsx(bytes);
  expect(Object.keys(sheets)).toEqual(['Alunos', 'Palavras', 'Rodadas', 'Partida']);
  expect(sheets.Alunos.map(({ Nome }) => Nome).sort()).toEqual(['Ana', 'Caio', ...NAMES].sort());
  expect(sheets.Alunos[1]).toMatchObject({ Nome: 'Caio', Pontos: 600, Observação: 'com Ana' });
  expect(sheets.Palavras).toMatchObject([{ Jogaram: 7, Acertaram: 2 }]);
  for (const part of Object.values(unzipSync(bytes))) {
    expect(Buffer.from(part).toString()).not.toMatch(/<f[ >]/);
  }
});

test('a file is named after its label in plain letters', async () => {
  const room = await playedRoom();
  const { headers } = await fetchReport(room, 'xlsx');
  expect(headers.get('Content-Disposition')).toMatch(
    new RegExp(`^attachment; filename="?letreiro-7o-b-acao-${room.code}-1\\.xlsx"?$`),
  );
});
