import { standings } from '@letreiro/core';
import { describe, expect, test } from 'vitest';
import { fetchReport, reportOf } from './support/report';
import { connect, ok, openRoom, reach } from './support/room';
import { startTestServer } from './support/server';

const openClass = async (settings, server = undefined) =>
  openRoom(server ?? (await startTestServer()), { kind: 'classroom', ...settings });

async function play(player, ...words) {
  await reach(player, 'playing');
  for (const word of words) ok(await player.guess(word));
}

/** The report once the solver has been through every play. */
async function judged(room) {
  const report = await reportOf(room);
  return report.players.some(({ unjudged }) => unjudged === 'pending') ? judged(room) : report;
}

test('a report counts each pupil and each word, and says how long the match lasted', async () => {
  const server = await startTestServer();
  const words = [{ word: 'corda', clue: 'De pular' }, 'fotossíntese'];
  const room = await openClass({ words, anyGuess: false, roundSeconds: null }, server);
  const [ana, bia] = [await room.seat('Ana', { partners: ['Caio'] }), await room.seat('Bia')];
  await room.command('start');
  await play(ana, 'cabra', 'piano');
  await ana.guess('korda');
  await play(ana, 'corda');
  await play(bia, 'corda');
  await reach(room.host, 'results');
  expect((await reportOf(room)).duration).toBeNull();
  server.skip(65 * 60_000);
  await room.command('next');
  await reach(bia, 'playing', 2);
  await play(bia, 'fotossintese');
  await room.command('end');
  await room.host.until(({ host }) => host.replayId);

  const report = await judged(room);
  expect(report.duration).toMatchObject({ hours: 1, minutes: 5 });
  expect(report.players).toMatchObject([
    { name: 'Bia', rank: 1, solved: 2, guesses: 2, points: 1200, ignoredHints: 0 },
    { name: 'Ana', partners: ['Caio'], rank: 2, solved: 1, guesses: 3, points: 400 },
  ]);
  expect(report.players[0].plays[1]).toMatchObject({ skill: null, unjudged: 'no-dictionary' });
  expect(report.players[1].plays).toMatchObject([
    { refused: ['korda'], skill: report.players[1].skill },
    { solved: false, unjudged: 'no-guesses' },
  ]);
  expect(report.players[1].skill).toBeGreaterThan(0);
  expect(report.players[1].ignoredHints).toBeGreaterThan(0);
  expect(report.words).toMatchObject([
    {
      word: 'corda',
      clue: 'De pular',
      playedBy: 3,
      solvedBy: 3,
      meanGuesses: 2.3,
      meanPoints: 467,
    },
    { word: 'fotossíntese', playedBy: 3, solvedBy: 1 },
  ]);
  expect(report.words[0].refused).toEqual([{ word: 'korda', count: 1 }]);
  expect(report.hardest).toEqual([report.words[1]]);
  await server.restart();
  expect(await judged(room)).toEqual(report);
});

test('only the host gets a report, and before any round it is empty', async () => {
  const room = await openClass({ words: ['corda'] });
  const ana = await room.seat('Ana');
  expect(await reportOf(room)).toMatchObject({ match: 0, players: [], words: [] });
  for (const format of ['json', 'csv', 'xlsx']) {
    expect((await fetchReport(room, format)).status).toBe(200);
    expect((await fetchReport({ ...room, hostToken: ana.token }, format)).status).toBe(403);
    expect((await fetchReport(room, format, 'match=1')).status).toBe(404);
    expect((await fetchReport(room, format, 'language=fr')).status).toBe(400);
  }
});

test.each([
  { kind: 'friends', words: ['corda', 'piano'] },
  { kind: 'friends', words: ['corda', 'piano'], mode: 'sprint' },
  { kind: 'classroom', words: ['corda', 'piano'] },
  { kind: 'daily' },
])('a report shows nothing while a word can still be played: %o', async (settings) => {
  const room = await openRoom(await startTestServer(), settings);
  const [ana] = [await room.seat('Ana'), await room.seat('Bia')];
  if (settings.kind !== 'daily') await room.command('start');
  await play(ana, 'cabra');
  ok(await ana.send({ type: 'give-up', round: 1 }));
  expect(await reportOf(room)).toMatchObject({ match: 1, players: [], words: [], hardest: [] });
});

test('the sender of a challenge sees each friend who has finished', async () => {
  const room = await openRoom(await startTestServer(), { kind: 'challenge', words: ['corda'] });
  await play(await room.seat('Ana'), 'corda');
  await play(await room.seat('Bia'), 'cabra');
  expect((await reportOf(room)).players).toMatchObject([{ name: 'Ana', solved: 1 }]);
});

test('podium, report and the sum of rounds agree when 130 guess in the same instant', async () => {
  const words = ['corda', 'piano'];
  const room = await openClass({ words, teams: 4 });
  const pupils = await Promise.all(Array.from({ length: 130 }, (_, n) => room.seat(`Aluno ${n}`)));
  for (const [index, word] of words.entries()) {
    await room.command(index === 0 ? 'start' : 'next');
    await Promise.all(pupils.map((pupil) => reach(pupil, 'playing', index + 1)));
    await Promise.all(pupils.map((pupil, n) => play(pupil, ...(n % 3 ? ['cabra'] : []), word)));
    await reach(room.host, index === 0 ? 'results' : 'finished');
  }

  const { players, room: info } = room.host.state.view;
  const report = await reportOf(room);
  expect(report.players).toHaveLength(130);
  expect(report.players).toMatchObject(
    standings(players, 'race').map(({ rank, player }) => ({
      rank,
      id: player.id,
      ...player.score,
    })),
  );
  for (const { points, plays } of report.players) {
    expect(plays[0].points + plays[1].points).toBe(points);
  }
  expect(report.teams.map(({ team }) => info.teamPoints[team])).toEqual(
    info.teamPoints.toSorted((a, b) => b - a),
  );
  expect(report.teams.map(({ team, points }) => points - info.teamPoints[team])).toEqual([
    0, 0, 0, 0,
  ]);
  expect(report.words.map(({ solvedBy }) => solvedBy)).toEqual([130, 130]);
}, 60_000);

test('bots and the teacher are labelled and count for no word, and removed seats are left out', async () => {
  const room = await openClass({ words: ['corda'] });
  const [ana, bia] = [await room.seat('Ana'), await room.seat('Bia')];
  const { token } = await room.seat('Prof');
  const teacher = await connect({
    url: room.url,
    code: room.code,
    hostToken: room.hostToken,
    token,
  });
  await room.command('add-bot', { level: 'easy' });
  await room.command('start');
  for (const player of [ana, bia, teacher]) await play(player, 'corda');
  await room.command('remove', { playerId: bia.playerId });
  await room.command('finish');
  const { players, words } = await reportOf(room);
  expect(players).toMatchObject([{ name: 'Ana' }, { bot: 'easy' }, { name: 'Prof', rank: null }]);
  expect(words).toMatchObject([{ playedBy: 1, solvedBy: 1 }]);
});

test('an earlier match keeps its words, its teams and its numbering', async () => {
  const room = await openClass({ words: ['corda', 'piano'], rounds: 1, teams: 2 });
  const ana = await room.seat('Ana');
  for (const [team, word] of ['corda', 'piano'].entries()) {
    await room.command('set-team', { playerId: ana.playerId, team });
    await room.command('start');
    await reach(ana, 'playing', team + 1);
    await play(ana, word);
    await reach(room.host, 'finished', team + 1);
  }
  const holds = (match, team, word) => ({
    match,
    matches: 2,
    players: [{ team }],
    words: [{ round: 1, word }],
  });
  expect(await reportOf(room, 'match=1')).toMatchObject(holds(1, 0, 'corda'));
  expect(await reportOf(room)).toMatchObject(holds(2, 1, 'piano'));
});

describe('in each way of playing', () => {
  /** The report of a match in which Ana and then Bia make these guesses, and the teacher ends it. */
  async function after(settings, anas, bias) {
    const room = await openClass(settings);
    const [ana, bia] = [await room.seat('Ana'), await room.seat('Bia')];
    await room.command('start');
    await play(ana, ...anas);
    await play(bia, ...bias);
    await room.command('end');
    return reportOf(room);
  }
  const words = ['corda', 'piano'];

  test('each of several boards is a word of its own', async () => {
    const report = await after({ words, boards: 2 }, ['piano', 'corda'], ['piano']);
    expect(report.words).toMatchObject([
      { word: 'corda', solvedBy: 1, meanGuesses: 2 },
      { word: 'piano', solvedBy: 2, meanGuesses: 1 },
    ]);
  });

  test('with own words, each group has its word', async () => {
    const report = await after({ words, ownWords: true, rounds: 1 }, ['corda'], ['corda']);
    expect(report.words).toMatchObject([
      { round: 1, word: 'corda', playedBy: 1, solvedBy: 1 },
      { round: 1, word: 'piano', playedBy: 1, solvedBy: 0 },
    ]);
  });

  test('a sprint lists only the words that somebody reached', async () => {
    const report = await after(
      { words: [...words, 'cabra'], mode: 'sprint' },
      ['corda'],
      ['piano'],
    );
    expect(report.words).toMatchObject([
      { word: 'corda', playedBy: 2 },
      { word: 'piano', playedBy: 1 },
    ]);
  });

  test('survival says who went out', async () => {
    const report = await after({ words, mode: 'survival' }, ['piano'], ['corda']);
    expect(report.players).toMatchObject([
      { name: 'Bia', outAfter: null },
      { name: 'Ana', outAfter: 1 },
    ]);
  });

  test('a shared board is one play, and a team answers for the hints that others earned', async () => {
    const server = await startTestServer();
    const room = await openClass({ words: ['corda'], teams: 2, sharedBoard: true }, server);
    await room.command('start');
    for (const word of ['cabra', 'piano', 'corda']) {
      server.skip(1000);
      await room.command('guess', { word });
    }
    const report = await judged(room);
    expect(report.words).toMatchObject([{ playedBy: 1, solvedBy: 1, meanGuesses: 3 }]);
    expect(report.players[0]).toMatchObject({ guesses: 2, ignoredHints: 0 });
    expect(report.players[1].ignoredHints).toBeGreaterThan(0);
  });
});
