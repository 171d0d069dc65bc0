// Every two features, in each kind of room that a club has: the match works, or is never made.
import * as api from '@letreiro/client';
import { expect, test } from 'vitest';
import { DAY_MS, openClub, slipsOf, tableAt } from './support/club';
import { reportOf } from './support/report';
import { connect, ok } from './support/room';
import { startTestServer } from './support/server';
import { dial } from './support/wire';

const WORDS = ['irmão', 'lição'];
const MISSES = ['idade', 'lento'];

const FEATURES = {
  sprint: { settings: { mode: 'sprint' } },
  survival: { settings: { mode: 'survival' } },
  teams: { settings: { teams: 2 } },
  'shared phones': { partner: true },
  'no phones': { settings: { sharedBoard: true, teams: 2 } },
  spelling: { settings: { accents: 'count' } },
  'hard mode': { settings: { strictness: 'strict' } },
  bots: { bot: true },
  odds: { settings: { spectatorsSee: 'odds' } },
  letters: { settings: { spectatorsSee: 'letters' } },
  'first letter': { settings: { firstLetter: true } },
  dictation: { settings: { dictation: true } },
};

const PLACES = {
  lesson: { club: 'class', kind: 'classroom' },
  homework: { club: 'class', kind: 'homework', ownPace: true },
  evening: { club: 'friends', kind: 'friends' },
  challenge: { club: 'friends', kind: 'challenge', ownPace: true },
};

/** What cannot go together, and the reason that is given. Everything else has to work. */
const REFUSED = [
  ['evening', 'no phones', 'shared-board-needs-teams'],
  ['challenge', 'no phones', 'shared-board-needs-teams'],
  ['no phones', 'sprint', 'shared-board-needs-plain-race'],
  ['no phones', 'survival', 'shared-board-needs-plain-race'],
  ['dictation', 'sprint', 'dictation-needs-one-word'],
  ['homework', 'sprint', 'sprint-needs-clock'],
  ...['homework', 'evening', 'challenge'].map((at) => [at, 'dictation', 'dictation-needs-lesson']),
  ...['homework', 'challenge'].flatMap((at) =>
    ['sprint', 'survival', 'teams', 'no phones'].map((name) => [at, name, 'needs-shared-clock']),
  ),
];

const names = Object.keys(FEATURES);
const setsOneThingTwice = (pair) => {
  const [a, b] = pair.map((name) => FEATURES[name].settings ?? {});
  return Object.keys(a).some((key) => key in b && a[key] !== b[key]);
};
const PAIRS = names
  .flatMap((first, index) => names.slice(index + 1).map((second) => [first, second]))
  .filter((pair) => !setsOneThingTwice(pair));

const seenBy = async (line) => JSON.stringify(await line.look());

/** The teams take turns at the host's keyboard, and the second to guess finds each word. */
async function playSharedBoard(table, spectator) {
  await table.command('start');
  for (const [index, word] of WORDS.entries()) {
    const round = index + 1;
    await table.command('guess', { round, word: MISSES[index] });
    expect(await seenBy(spectator)).not.toContain(word);
    await table.command('guess', { round, word });
    if (round < WORDS.length) await table.command('next', { round });
  }
}

/** Ana finds the word, and then Bia, who has seen none of it, misses and gives up. */
async function playWord([ana, bia], round, spectator, { spectatorsSee }) {
  const [word, miss] = [WORDS[round - 1], MISSES[round - 1]];
  ok(await ana.send({ type: 'guess', round, word }));
  ok(await bia.send({ type: 'guess', round, word: miss }));
  expect(await seenBy(bia)).not.toContain(word);
  if (spectator) expect((await seenBy(spectator)).includes(miss)).toBe(spectatorsSee === 'letters');
  ok(await bia.send({ type: 'give-up', round }));
}

async function playAtOwnPace(table, seats, settings) {
  for (const round of [1, 2]) {
    for (const seat of seats) ok(await seat.send({ type: 'next-word', round }));
    await playWord(seats, round, null, settings);
  }
  await table.command('finish', { round: 1 });
  return WORDS.length;
}

/** Returns how many words were played: survival may be decided by the first. */
async function playLive(table, seats, spectator, settings, hasBot) {
  const watcher = await connect({ url: table.url, code: table.code });
  await table.command('start');
  for (const round of [1, 2]) {
    await playWord(seats, round, spectator, settings);
    const isSprint = settings.mode === 'sprint';
    if (isSprint && round < WORDS.length) continue;
    const clock = isSprint ? 1 : round;
    if (hasBot) await table.command(isSprint ? 'finish' : 'end', { round: clock });
    const isOver = ({ room }) => room.round === clock && /results|finished/.test(room.phase);
    if ((await watcher.until(isOver)).room.phase === 'finished') return round;
    await table.command('next', { round });
  }
}

async function cross(server, placeName, pair) {
  const place = PLACES[placeName];
  const chosen = pair.map((name) => FEATURES[name]);
  // At one's own pace there is no lobby in which to add a bot or a partner.
  const has = (part) => !place.ownPace && chosen.some((feature) => feature[part]);
  const settings = Object.assign({}, ...chosen.map((feature) => feature.settings));
  const club = await openClub(server, ['Ana', 'Bia', 'Caio'], { kind: place.club });
  const created = await api.createClubRoom(club, {
    kind: place.kind,
    words: WORDS.map((word) => ({ word })),
    anyGuess: true,
    countdownSeconds: 0,
    ...(place.ownPace && { closesAt: server.now() + DAY_MS }),
    ...settings,
  });
  const present = [placeName, ...pair];
  const reasons = REFUSED.filter(([a, b]) => present.includes(a) && present.includes(b));
  if (reasons.length > 0) {
    expect(reasons.map(([, , reason]) => reason)).toContain(created.error?.conflict);
    return;
  }

  const table = { ...tableAt(server, ok(created)), url: server.url };
  const spectator = !place.ownPace && (await dial(server, { code: table.code }));
  const hasPartner = has('partner') && placeName === 'lesson';
  let solved = 0;
  if (settings.sharedBoard) await playSharedBoard(table, spectator);
  else {
    const slips = await slipsOf(club);
    const sit = (name, more) =>
      placeName === 'lesson' ? table.tap(club.ids[name], more) : table.enter(slips[name].memberKey);
    const seats = [
      await sit('Ana', hasPartner && { partnerIds: [club.ids.Caio] }),
      await sit('Bia'),
    ];
    if (has('bot')) await table.command('add-bot', { level: 'easy' });
    solved = place.ownPace
      ? await playAtOwnPace(table, seats, settings)
      : await playLive(table, seats, spectator, settings, has('bot'));
  }

  const { members } = ok(await api.readSeason(club));
  expect(members.map((member) => [member.name, member.solved, member.grade])).toEqual([
    ['Ana', solved, solved ? 10 : null],
    ['Bia', 0, solved ? 0 : null],
    ['Caio', hasPartner ? solved : 0, hasPartner && solved ? 10 : null],
  ]);
  const report = await reportOf(table);
  if (solved)
    expect(report.players[0]).toMatchObject({ rank: 1, name: expect.stringMatching(/^Ana/) });
  if (place.ownPace) return;
  const { host } = (await dial(server, { code: table.code, hostToken: table.hostToken })).snapshot;
  const replay = JSON.stringify(ok(await api.request(server.url, `replays/${host.replayId}`)));
  expect(replay).toContain(WORDS[0]);
}

test.each(Object.keys(PLACES))('in a club’s %s, each pair plays or is refused', async (place) => {
  const server = await startTestServer();
  const faults = [];
  for (const pair of PAIRS)
    await cross(server, place, pair).catch(({ message }) => faults.push(`${pair}: ${message}`));
  expect(faults).toEqual([]);
});
