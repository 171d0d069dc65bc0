import * as api from '@letreiro/client';
import { expect, test } from 'vitest';
import { clubRoom, DAY_MS, doHomework, lesson, openClub, slipsOf } from './support/club';
import { readCsv, readXlsx, reportBytes, reportOf } from './support/report';
import { connect, ok, openRoom, reach } from './support/room';
import { startTestServer } from './support/server';

async function play(player, round, words) {
  await reach(player, 'playing', round);
  for (const word of words.split(' ')) ok(await player.guess(word));
}

test('a report has each pupil’s guesses and the class’s mistakes by kind, in every format', async () => {
  const settings = { kind: 'classroom', accents: 'count', words: ['maçã', 'girafa'] };
  const room = await openRoom(await startTestServer(), settings);
  const [ana, bia] = [await room.seat('Ana'), await room.seat('Bia')];
  await room.command('start');
  await play(ana, 1, 'bola maca maçã');
  await play(bia, 1, 'maca maça maçã');
  await reach(room.host, 'results');
  await room.command('next');
  await play(ana, 2, 'jirafa girafa');
  // Bia is still playing that word.
  expect((await reportOf(room)).mistakes.map(({ kind }) => kind)).not.toContain('g/j');
  await play(bia, 2, 'girafa');
  await reach(room.host, 'finished');

  const report = await reportOf(room);
  const [maca, maça] = ['maca', 'maça'].map((word) => ({ word, answer: 'maçã' }));
  expect(report.mistakes).toEqual([
    {
      kind: 'missing-accent',
      count: 3,
      seats: 2,
      examples: [
        { ...maca, count: 2 },
        { ...maça, count: 1 },
      ],
    },
    { kind: 'cedilla', count: 2, seats: 2, examples: [{ ...maca, count: 2 }] },
    { kind: 'g/j', count: 1, seats: 1, examples: [{ word: 'jirafa', answer: 'girafa', count: 1 }] },
  ]);
  expect(report.players[1].plays[0]).toMatchObject({
    rows: [{ word: 'bola' }, { word: 'maca', marks: ['ccnn'] }, { word: 'maçã' }],
    misspellings: ['maca'],
    skill: expect.any(Number),
  });
  expect(readCsv(await reportBytes(room, 'csv'))[0]).toMatchObject({
    Nome: 'Bia',
    Palpites: 'maca, maça, maçã',
    'Grafias erradas': 'maca, maça',
  });
  expect((await readXlsx(await reportBytes(room, 'xlsx')))['Erros de grafia'][0]).toEqual({
    'Tipo de erro': 'Falta de acento',
    Alunos: 2,
    Vezes: 3,
    Exemplos: 'maca → maçã (2), maça → maçã (1)',
  });
});

test('a report counts the letters that each pupil was given, in every format', async () => {
  const settings = { kind: 'classroom', firstLetter: true, words: ['girafa'] };
  const room = await openRoom(await startTestServer(), settings);
  const [ana, bia] = [await room.seat('Ana'), await room.seat('Bia')];
  await room.command('start');
  await reach(room.host, 'playing');
  await room.command('reveal-letter');
  await room.command('reveal-letter', { playerId: bia.playerId });
  await play(ana, 1, 'girafa');
  await play(bia, 1, 'jirafa girafa');
  await reach(room.host, 'finished');

  const { players } = await reportOf(room);
  expect(players.map(({ plays }) => plays[0].lettersRevealed)).toEqual([1, 2]);
  expect(readCsv(await reportBytes(room, 'csv'))[1]['Letras reveladas']).toBe('2');
  expect((await readXlsx(await reportBytes(room, 'xlsx'))).Alunos[1]['Letras reveladas']).toBe(2);
});

test('among friends, the host’s report does not spell a rude guess', async () => {
  const room = await openRoom(await startTestServer(), { words: ['corda'] });
  const ana = await room.seat('Ana');
  await room.command('start');
  await play(ana, 1, 'merda corda');
  await reach(room.host, 'finished');
  const [{ rows }] = (await reportOf(room)).players[0].plays;
  expect(rows.map(({ word }) => word)).toEqual([null, 'corda']);
});

test('a bot types accents where they count', async () => {
  const settings = { accents: 'count', strictness: 'strict', words: ['irmão'] };
  const room = await openRoom(await startTestServer(), settings);
  await room.command('add-bot', { level: 'hard' });
  await room.command('start');
  const { players } = await reach(room.host, 'finished');
  expect(players[0].words.at(-1)).toBe('irmão');
});

test('homework hands a class its wrong spellings, and that accents counted', async () => {
  const server = await startTestServer();
  const club = await openClub(server, ['Ana Lima']);
  const settings = { kind: 'homework', accents: 'count', closesAt: server.now() + DAY_MS };
  const homework = await clubRoom(club, ['maçã'], settings);
  const ana = await homework.enter((await slipsOf(club)).Ana.memberKey);
  await doHomework(ana, ['maca']);
  await homework.round(1, ['bola']);
  await homework.round(1, [null]);
  await homework.command('finish', { round: 1 });
  expect(ok(await api.readClass(club)).hardWords).toMatchObject([
    { word: 'maçã', missedBy: 1, misspellings: ['maca'], accentsCount: true },
  ]);
});

test('a missed word tells a revision of the help that it came with', async () => {
  const club = await openClub(await startTestServer(), ['Ana Lima']);
  const aids = { firstLetter: true, readAloud: true, dictation: true };
  await lesson(club, ['maçã'], { Ana: [] }, aids);
  expect(ok(await api.readClass(club)).hardWords).toMatchObject([{ word: 'maçã', ...aids }]);
});

test('accents count in the homework that makes up for a lesson in which they did', async () => {
  const server = await startTestServer();
  const club = await openClub(server, ['Ana Lima', 'Bia Melo']);
  const { code } = await lesson(club, ['maçã'], { Ana: ['maçã'] }, { accents: 'count' });
  ok(await api.readClass(club));
  const missed = { makeUpFor: `${code}:1`, closesAt: server.now() + DAY_MS };
  const makeUp = await clubRoom(club, undefined, missed);
  const bia = await makeUp.enter((await slipsOf(club)).Bia.memberKey);
  ok(await bia.send({ type: 'next-word', round: 1 }));
  expect(ok(await bia.send({ type: 'guess', round: 1, word: 'maca' })).marks).toEqual(['ccnn']);
});

test('the homework that makes up for a lesson has its help, and no dictation', async () => {
  const server = await startTestServer();
  const club = await openClub(server, ['Ana Lima', 'Bia Melo']);
  const aids = { firstLetter: true, readAloud: true, dictation: true };
  const { code } = await lesson(club, ['maçã'], { Ana: ['maçã'] }, aids);
  ok(await api.readClass(club));
  const missed = { makeUpFor: `${code}:1`, closesAt: server.now() + DAY_MS };
  const makeUp = await clubRoom(club, undefined, missed);
  const { memberKey } = (await slipsOf(club)).Bia;
  const { token } = ok(await api.takeMemberSeat(server.url, makeUp.code, memberKey));
  const bia = await connect({ url: server.url, code: makeUp.code, token });
  ok(await bia.send({ type: 'next-word', round: 1 }));
  const { room, me } = await bia.until((view) => view.me.play);
  expect(room.settings).toMatchObject({ ...aids, dictation: false });
  expect(me.play.prompt.letters).toEqual([{ at: 0, letter: 'm' }]);
});
