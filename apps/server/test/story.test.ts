import { request } from '@letreiro/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LISTED_REPLAYS } from '../src/features/replays/list-routes';
import { SolverThreads } from '../src/solver/solver-threads';
import { expectAsDescribed } from './support/openapi';
import { ok, openRoom, reach } from './support/room';
import { startTestServer } from './support/server';
import { call } from './support/wire';

const WORDS = ['corda', 'livro', 'nuvem'];
const MISS = 'pizza';

/** A room under way. Its seats have the ids 1, 2, 3… */
async function play(settings, size) {
  const server = await startTestServer();
  const room = await openRoom(server, { words: WORDS, rounds: 3, ...settings });
  const seats = [];
  for (const name of ['Ana', 'Bia', 'Caio', 'Davi', 'Eva'].slice(0, size)) {
    seats.push(await room.seat(name));
  }
  const ask = (route = 'story', token = undefined) =>
    request(server.url, `rooms/${room.code}/${route}`, { token });
  async function open(command) {
    await room.command(command);
    await Promise.all([room.host, ...seats].map((each) => reach(each, 'playing')));
  }
  /** Each seat's guesses, and then the round's end. */
  async function round(...guesses) {
    for (const [index, words] of guesses.entries()) {
      for (const word of words) {
        server.skip(1000);
        ok(await seats[index].guess(word));
      }
    }
    await room.host.send({ type: 'end', round: room.host.state.view.room.round });
    await Promise.all(
      [room.host, ...seats].map((each) => each.until((view) => view.room.phase !== 'playing')),
    );
  }
  await open('start');
  return { server, room, seats, ask, open, round };
}

function spyOnSolver() {
  const analyse = vi.spyOn(SolverThreads.prototype, 'analyse');
  onTestFinished(() => analyse.mockRestore());
  return analyse;
}

test('a round is told after its reveal, once for all who ask, and never over the list', async () => {
  const analyse = spyOnSolver();
  const { room, seats, ask, open, round } = await play({ words: ['corda', 'korda', 'livro'] }, 2);
  ok(await seats[0].guess('serao'));
  ok(await seats[0].guess('corda'));
  expect(await ask()).toEqual({ ok: true, rounds: [], lead: null, awards: [] });
  await round([], ['teias', 'lucro', 'borda', 'corda']);

  const [story, ...others] = await Promise.all(Array.from({ length: 20 }, () => ask()));
  for (const other of others) expect(other).toEqual(story);
  expect(analyse.mock.calls.map(([{ extraWords }]) => extraWords)).toEqual([['corda'], ['corda']]);
  const [{ trails, luckiest }] = story.rounds;
  expect(trails.map(({ playerId }) => playerId)).toEqual(['1', '2']);
  const own = ok(await ask('analysis?round=1', seats[1].token)).analysis;
  expect(trails[1].guesses.map(({ after }) => [after])).toEqual(own.rows.map(({ after }) => after));
  expect(luckiest).toMatchObject({ playerId: '1', word: 'corda', after: 0 });

  await open('next');
  ok(await seats[0].guess('zebra'));
  expect(await ask()).toEqual(story);
  await room.command('remove', { playerId: '1' });
  expect(JSON.stringify(await ask())).not.toMatch(/"1"|serão|zebra/);
});

test('a busy solver is asked again by the next request', async () => {
  const { ask, round } = await play({}, 1);
  await round(['corda']);
  const analyse = spyOnSolver().mockResolvedValueOnce('busy');
  expect(ok(await ask()).rounds[0].trails).toHaveLength(1);
  expect(analyse).toHaveBeenCalledTimes(2);
});

test('a class is told no miss, no unknown word, and no luck in a word that had a clue', async () => {
  const words = ['corda', { word: 'livro', clue: 'Tem páginas' }, 'nuvem'];
  const { ask, open, round } = await play({ kind: 'classroom', words, anyGuess: true }, 2);
  await round(['cordx', 'corda'], [MISS]);
  const [first] = ok(await ask()).rounds;
  expect(first.trails).toMatchObject([
    { playerId: '1', guesses: [{ word: null }, { word: 'corda' }] },
  ]);
  expect(JSON.stringify(first)).not.toContain('cordx');
  await open('next');
  await round(['livro'], []);
  expect(ok(await ask()).rounds).toMatchObject([{ round: 2, best: null, luckiest: null }]);
});

test.each([
  { dictation: true },
  { firstLetter: true },
  { words: WORDS.map((word) => ({ word, picture: '🎁' })) },
])('a word found with %j is not called lucky', async (help) => {
  const { ask, round } = await play({ kind: 'classroom', ...help }, 1);
  await round(['serao', 'corda']);
  expect(ok(await ask()).rounds).toMatchObject([{ trails: [{}], best: null, luckiest: null }]);
});

/** Eva leads and ends last, while Davi climbs from last to second. */
async function turnaround(settings) {
  const match = await play(settings, 5);
  const after = (word, misses) => [
    ...[MISS, 'zebra', 'tigre', 'fruta', 'vento'].slice(0, misses),
    word,
  ];
  await match.round(...[1, 2, 3, 4, 0].map((misses) => after('corda', misses)));
  await match.open('next');
  await match.round(...[0, 3, 3, 0].map((misses) => after('livro', misses)), [MISS]);
  await match.open('next');
  await match.round(...[0, 3, 3, 0].map((misses) => after('nuvem', misses)), [MISS]);
  return { ...match, story: ok(await match.ask()) };
}

test('the finale follows the lead, outlives a restart, and is told again for the replay', async () => {
  const { server, room, ask, story } = await turnaround({});
  expect(story.lead).toEqual({
    unit: 'round',
    steps: [1, 2, 3],
    lines: [
      { playerId: '1', ranks: [2, 1, 1] },
      { playerId: '4', ranks: [5, 2, 2] },
      { playerId: '2', ranks: [3, 3, 3] },
      { playerId: '3', ranks: [4, 4, 4] },
      { playerId: '5', ranks: [1, 5, 5] },
    ],
  });
  expect(story.awards).toContainEqual({ award: 'comeback', playerId: '4', figure: 3 });
  await server.restart();
  expect(await ask()).toEqual(story);

  const [{ replayId }] = ok(await ask('replays')).replays;
  await room.command('start');
  const replayed = await call(server, `GET /api/v1/replays/${replayId}/story`);
  expect(replayed).toMatchObject({ lead: story.lead, awards: story.awards });
  expect(replayed.rounds.map(({ round }) => round)).toEqual([1, 2, 3]);
  expectAsDescribed('GET /api/v1/replays/{id}/story', replayed);
});

test("a class's chart leaves out the lower half, and with teams it is of teams", async () => {
  const { story } = await turnaround({ kind: 'classroom' });
  expect(story.lead.lines.map(({ playerId }) => playerId)).toEqual(['1', '4', '2']);
  const teams = await turnaround({ kind: 'classroom', teams: 2 });
  const { teamPoints } = teams.room.host.state.view.room;
  expect(teams.story.lead.lines).toEqual([
    { team: teamPoints.indexOf(Math.max(...teamPoints)), ranks: [2, 1, 1] },
    { team: teamPoints.indexOf(Math.min(...teamPoints)), ranks: [1, 2, 2] },
  ]);
});

test('a sprint is told only when it is over, and its lead goes by the clock', async () => {
  const { server, seats, ask, round } = await play({ mode: 'sprint' }, 2);
  const solve = async (seat, word) => {
    server.skip(10_000);
    const { round } = seat.state.view.me.play;
    ok(await seat.guess(word));
    await seat.until(({ me }) => me.play.round > round);
  };
  await solve(seats[0], 'corda');
  await solve(seats[1], 'corda');
  await solve(seats[1], 'livro');
  expect(ok(await ask()).rounds).toEqual([]);
  await round();
  const { rounds, lead } = ok(await ask());
  expect(rounds).toHaveLength(1);
  expect(lead.unit).toBe('second');
  expect(lead.lines.map(({ playerId, ranks }) => [playerId, ranks[2], ranks.at(-1)])).toEqual([
    ['2', null, 1],
    ['1', 1, 2],
  ]);
});

test('anyone lists the latest replays of friends, and only the teacher those of a class', async () => {
  const friends = await play({ rounds: 1 }, 1);
  expect(ok(await friends.ask('replays')).replays).toEqual([]);
  for (let match = 0; match <= LISTED_REPLAYS; match++) {
    friends.server.skip(5000);
    await friends.round();
    await friends.open('start');
  }
  const { replays } = ok(await friends.ask('replays'));
  expect(replays.map(({ match }) => match)).toEqual(
    Array.from({ length: LISTED_REPLAYS }, (_, index) => LISTED_REPLAYS + 1 - index),
  );
  const oldest = ok(await request(friends.server.url, `replays/${replays.at(-1).replayId}`));
  expect(oldest.start.room.match).toBe(2);

  const { room, seats, ask, round } = await play({ kind: 'classroom', rounds: 1 }, 1);
  await round();
  for (const token of [undefined, seats[0].token]) {
    expect(await ask('replays', token)).toMatchObject({ error: { code: 'forbidden' } });
  }
  expect(ok(await ask('replays', room.hostToken)).replays).toHaveLength(1);
});
