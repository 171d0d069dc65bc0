import { createRoom, previewRoom, request, takeSeat } from '@letreiro/client';
import { builtInWords } from '@letreiro/dictionary';
import { describe, expect, it } from 'vitest';
import { connect, ok, openRoom } from './support/room';
import { startTestServer } from './support/server';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** A server whose clock stands at `time` until the test moves it. */
async function serverAt(time, options = {}) {
  let now = Date.parse(time);
  const server = await startTestServer({ now: () => now, ...options });
  return Object.assign(server, { skip: (ms) => void (now += ms) });
}

async function sitAtDaily({ url }, settings = {}) {
  const { code } = ok(await createRoom(url, { kind: 'daily', roundSeconds: null, ...settings }));
  const { token } = ok(await takeSeat(url, code, { name: 'Ana' }));
  return connect({ url, code, token });
}

const revealed = async (seat) => (await seat.until(({ me }) => me.history[0])).me.history[0];

async function giveUp(seat) {
  ok(await seat.send({ type: 'give-up', round: 1 }));
  const { answers } = await revealed(seat);
  seat.close();
  return answers;
}

const todaysWords = async (server, settings = {}) => giveUp(await sitAtDaily(server, settings));

describe('the daily word', () => {
  it.each([
    [{}, '2027-03-11T03:00:00Z'],
    [{ timeZone: 'Asia/Kathmandu' }, '2027-03-10T18:15:00Z'],
  ])('turns at midnight in the server’s zone: %j', async (zone, midnight) => {
    const server = await serverAt(midnight, zone);
    server.skip(-1);
    const calendar = () => request(server.url, 'server');
    const tomorrowAt = Date.parse(midnight);
    expect(await calendar()).toMatchObject({ today: '2027-03-10', tomorrowAt });
    const [word] = await todaysWords(server);
    const lateTab = await sitAtDaily(server);

    server.skip(1);
    expect(await calendar()).toMatchObject({ today: '2027-03-11', tomorrowAt: tomorrowAt + DAY });
    expect(await todaysWords(server)).not.toEqual([word]);
    expect(lateTab.state.view.room.day).toBe('2027-03-10');
    expect(await lateTab.guess(word)).toMatchObject({ marks: ['ccccc'] });
  });

  it('is the same for all who ask at once and after a restart, but not on another server', async () => {
    const server = await serverAt('2027-03-10T12:00:00Z');
    const four = { boards: 4 };
    const [first, ...others] = await Promise.all([1, 2, 3].map(() => todaysWords(server, four)));
    expect(new Set(first).size).toBe(4);
    expect(others).toEqual([first, first]);
    await server.restart();
    expect(await todaysWords(server, four)).toEqual(first);
    expect(await todaysWords(await serverAt('2027-03-10T12:00:00Z'), four)).not.toEqual(first);
  });

  it('does not repeat until the list runs out, and then goes on', async () => {
    const server = await serverAt('2027-01-01T12:00:00Z');
    const list = builtInWords('es', 5).answers;
    const drawn = [];
    while (drawn.length <= list.size) {
      drawn.push(...(await todaysWords(server, { language: 'es', boards: 4 })));
      server.skip(DAY);
    }
    const spellings = Array.from(list, ([, spelling]) => spelling);
    expect(drawn.slice(0, list.size).sort()).toEqual(spellings.sort());
  });
});

describe.each([
  { kind: 'daily' },
  { kind: 'challenge', words: [{ word: 'girafa', clue: 'Tem pescoço comprido' }] },
])('a $kind room', (settings) => {
  it('has no spectators', async () => {
    const room = await openRoom(await startTestServer(), settings);
    expect((await room.watch()).state).toMatchObject({ closedBy: 'forbidden', view: null });
  });

  it('gives each seat its own clock and its own reveal', async () => {
    const server = await serverAt('2027-03-10T12:00:00Z');
    const room = await openRoom(server, { ...settings, roundSeconds: 180 });
    const ana = await room.seat('Ana');
    server.skip(2 * MINUTE);
    const bia = await room.seat('Bia');
    const deadline = ({ state }) => state.view.me.play.deadline;
    expect(deadline(bia) - deadline(ana)).toBe(2 * MINUTE);

    server.skip(2 * MINUTE);
    const { answers, result } = await revealed(ana);
    expect(result).toMatchObject({ solved: false, timeMs: 3 * MINUTE });
    expect(bia.state.view.me).toMatchObject({ history: [], play: { result: null } });
    ok(await bia.guess(answers[0]));
    expect((await revealed(bia)).result).toMatchObject({ solved: true, timeMs: 2 * MINUTE });
  });
});

it('tells a challenge’s later player the marks of earlier ones, and none of their letters', async () => {
  const server = await startTestServer();
  const room = await openRoom(server, { kind: 'challenge', words: ['girafa'], roundSeconds: null });
  const ana = await room.seat('Ana');
  ok(await ana.guess('garota'));
  ok(await ana.guess('girafa'));
  await revealed(ana);
  server.skip(7 * DAY);
  await server.restart();

  const bia = await room.seat('Bia');
  expect(bia.state.view.players[0].rows).toEqual([['cpcaac'], ['cccccc']]);
  const analysis = await request(room.url, `rooms/${room.code}/analysis?round=1`, {
    token: bia.token,
  });
  expect(analysis.ok).toBe(false);
  const known = [bia.state, analysis, ok(await previewRoom(room.url, room.code))];
  expect(JSON.stringify(known)).not.toMatch(/girafa|garota/i);
  expect(await giveUp(bia)).toEqual(['girafa']);
});
