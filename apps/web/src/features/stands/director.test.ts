import { applyChanges, NO_SCORE } from '@letreiro/core';
import { expect, test } from 'vitest';
import { holdSolved } from '../../game/rivals/green-rows';
import { direct, reasonFor, SHORTEST_SHOT_MS, STUCK_MS } from './director';
import { trackOf } from './lanes';
import { prospectsOf } from './prospects';
import { stakeOf } from './stakes';

const viewOf = (size, settings = {}, points = []) => ({
  room: {
    phase: 'playing',
    round: 1,
    prompt: { length: 5 },
    teamPoints: Array(settings['teams'] ?? 0).fill(0),
    settings: { kind: 'friends', mode: 'race', boards: 1, teams: 0, ...settings },
  },
  players: Array.from({ length: size }, (_, seat) => ({
    id: (seat + 1).toString(36),
    name: `P${seat + 1}`,
    team: settings['teams'] && seat % settings['teams'],
    round: 1,
    rows: [],
    score: { ...NO_SCORE, points: points[seat] ?? 0 },
  })),
});

/** A director at work: each call lets time pass, applies changes and says who is shown and why. */
function studio(start) {
  let [view, now] = [start, 0];
  let direction = direct(null, view, now);
  return (ms, ...changes) => {
    now += ms;
    view = applyChanges(view, changes);
    direction = direct(direction, view, now);
    const player = view.players.find(({ id }) => id === direction.shot?.playerId);
    return player && `${player.id} ${reasonFor(player, view, direction)}`;
  };
}

const rows = (id, ...all) => all.map((marks) => [id, marks]);
const CLASS = { kind: 'classroom' };

test('nobody is shown before the first guess, and a better board waits for the shot to end', () => {
  const after = studio(viewOf(3));
  expect(after(1000)).toBeUndefined();
  expect(after(0, ['2', 'paaaa'])).toBe('2 playing');
  expect(after(SHORTEST_SHOT_MS - 1, ['3', 'cccca'])).toBe('2 playing');
  expect(after(1)).toBe('3 one-away');
  expect(after(SHORTEST_SHOT_MS, ['1', 'acccc'])).toBe('3 one-away');
});

test('of two boards that are much alike, the favourite’s is shown', () => {
  const view = applyChanges(viewOf(2), [...rows('1', 'ccpaa'), ...rows('2', 'ccaaa')]);
  expect(direct(null, view, 0).shot.playerId).toBe('1');
  expect(direct(null, view, 0, new Map([['2', 0.7]])).shot.playerId).toBe('2');
});

test('a last try is shown to its end, and then the director moves on', () => {
  const after = studio(viewOf(2));
  const misses = rows('1', ...Array(5).fill('ccaaa'));
  expect(after(0, ...misses, ['2', 'cccca'])).toBe('1 last-try');
  expect(after(9000, ['1', 'cccca', 40, 9000])).toBe('1 missed');
  expect(after(SHORTEST_SHOT_MS)).toBe('2 one-away');
});

test('a lead that changes hands comes before a board that is one letter away', () => {
  const after = studio(viewOf(3, {}, [300, 100, 0]));
  expect(after(0, ['3', 'cccca'])).toBe('3 one-away');
  expect(after(SHORTEST_SHOT_MS, ['2', 'ccccc', 600, 4000])).toBe('2 takes-lead');
  expect(after(6000)).toBe('3 one-away');
});

test('on arrival, a board that is still open comes before one that was solved earlier', () => {
  const view = applyChanges(viewOf(2), [
    ['1', 'ccccc', 600, 5],
    ['2', 'ccpaa'],
  ]);
  expect(studio(view)(0)).toBe('2 closing');
});

test.each([
  ['is on the last try', rows('1', 'cccca', 'cccca', 'cccca', 'cccca')],
  ['makes no headway', rows('1', 'cccca', 'acaaa')],
])('a class cuts away at once from a pupil who %s', (_, changes) => {
  const after = studio(viewOf(2, CLASS));
  expect(after(0, ['1', 'cccca'], ['2', 'cpaaa'])).toBe('1 one-away');
  expect(after(1, ...changes)).toBe('2 playing');
});

test('a class shows nobody sooner than a pupil who is behind, stuck or out of tries', () => {
  const after = studio(viewOf(3, CLASS));
  expect(after(0, ...rows('1', 'aaaaa', 'paaaa'))).toBeUndefined();
  expect(after(0, ...rows('2', ...Array(5).fill('ccaaa')), ['2', 'cccca', 40, 9])).toBeUndefined();
  expect(after(0, ['3', 'cccca'])).toBe('3 one-away');
  expect(after(STUCK_MS)).toBeUndefined();
});

test('among 300 friends who guess all the time, no shot is cut short', () => {
  let seed = 7;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const start = viewOf(300);
  const after = studio(start);
  const cuts = [];
  let shown;
  for (let step = 0; step < 300; step++) {
    const guesses = [0, 1, 2, 3, 4].map((each) => [
      start.players[(step * 5 + each) % 300].id,
      Array.from({ length: 4 }, () => 'cpa'[random(3)]).join('') + 'a',
    ]);
    const [id] = after(200, ...guesses).split(' ');
    if (id !== shown) cuts.push(step * 200);
    shown = id;
  }
  expect(cuts.length).toBeGreaterThan(2);
  expect(Math.min(...cuts.slice(1).map((at, cut) => at - cuts[cut]))).toBeGreaterThanOrEqual(
    SHORTEST_SHOT_MS,
  );
});

test('what is at stake is never more than solving now would surely bring', () => {
  const stake = (points, ...changes) => {
    const view = applyChanges(viewOf(2, {}, points), [['2', 'cccca'], ...changes]);
    return stakeOf(view.players[1], view);
  };
  expect(stake([499, 0])).toEqual({ kind: 'can-pass', name: 'P1' });
  expect(stake([501, 0])).toEqual({ kind: 'can-be-first' });
  expect(stake([0, 0], ['1', 'ccccc', 690, 5])).toEqual({ kind: 'worth', points: 500 });
  expect(stake([0, 10])).toEqual({ kind: 'leads' });
});

const lanesOf = (view, lanes) =>
  trackOf(view, lanes).players.map(({ player, rank }) => `${player.id}:${rank}`);

test('with no points nobody has a rank, and the nearest to the word is in front', () => {
  const view = applyChanges(viewOf(3), [
    ['3', 'ccpaa'],
    ['2', 'paaaa'],
  ]);
  expect(lanesOf(view, 6)).toEqual(['3:null', '2:null', '1:null']);
});

test('a class is never shown its last places', () => {
  const points = [100, 200, 400, 300];
  expect(lanesOf(viewOf(4, CLASS, points), 6)).toEqual(['1:null', '2:null', '3:1', '4:2']);
  expect(lanesOf(viewOf(7, CLASS, points), 6)).toEqual(['3:1', '4:2', '2:3', '1:4']);
});

test('a crowd has lanes for its teams and its leaders, and everyone else is in the pack', () => {
  const view = applyChanges(viewOf(300, { teams: 2 }), [['2', 'ccccc', 600, 5]]);
  const { teams, players, pack } = trackOf(view, 8);
  expect(teams.map(({ at, leads }) => [at, leads])).toEqual([
    [0, false],
    [1 / 150, true],
  ]);
  expect(players[0]).toMatchObject({ player: { id: '2' }, at: 1, rank: 1 });
  expect([players.length, pack]).toEqual([5, [{ at: 0, count: 295 }]]);
});

test('a sprinter’s solved board is held with its green row, and a missed one is not', () => {
  const before = applyChanges(viewOf(2, { mode: 'sprint' }), [['1', 'ccaaa']]);
  const after = applyChanges(before, [
    ['1', 'ccccc', 500, 9],
    ['2', 'aaaaa', 0, 9],
    ...['1', '2'].map((playerId) => ({ kind: 'dealt', round: 2, playerId })),
  ]);
  const held = holdSolved(new Map(), before, after, 0);
  expect([...held].map(([id, board]) => [id, board.rows])).toEqual([['1', [['ccaaa'], ['ccccc']]]]);
  expect(holdSolved(held, after, after, 2000).size).toBe(0);
});

test('a sprinter who has solved every word stands at the line', () => {
  const view = viewOf(2, { mode: 'sprint' });
  Object.assign(view.room, { firstRound: 4, lastRound: 6 });
  const positions = (solved) => {
    view.players[0].score = { ...NO_SCORE, solved, points: 500 * solved };
    return trackOf(view, 8).players.map(({ at }) => at);
  };
  expect(positions(1)).toEqual([0.5, 0]);
  expect(positions(3)).toEqual([1, 0]);
});

test('chances are shown until a solver cannot be caught, and then the winner', () => {
  const solved = applyChanges(viewOf(2, { spectatorsSee: 'odds' }), [
    ...rows('1', 'ccaaa'),
    ['1', 'ccccc', 500, 9],
  ]);
  expect(prospectsOf(solved).winnerId).toBeNull();
  expect(prospectsOf(solved).chances.get('2')).toBeGreaterThan(0);
  const settled = applyChanges(solved, rows('2', 'ccaaa'));
  expect(prospectsOf(settled)).toEqual({ chances: new Map(), winnerId: '1' });
});
