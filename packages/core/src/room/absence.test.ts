import { describe, expect, test } from 'vitest';
import { HOST, match, Table } from '../../test/table';
import { awaited, mayNow } from '../may';
import { deputyOf } from '.';

const words = ['corda', 'termo', 'porta'];
const friends = (settings, ...names) => match({ words, adaptivePace: true, ...settings }, ...names);
const lesson = (settings, ...names) => friends({ kind: 'classroom', ...settings }, ...names);
const sight = (table, actor) => ({
  view: table.view(actor),
  presence: { away: [...table.dropped.keys()], hostAway: false },
});
const names = (players) => players.map(({ name }) => name);

describe('a friend who drops out in mid-round', () => {
  function dropped(settings) {
    const [table, ana, bia] = friends(settings, 'Ana', 'Bia');
    table.guess(bia, 'cabra');
    table.drop(bia);
    table.guess(ana, 'corda');
    return [table, ana, bia];
  }

  test('is awaited for 90 s, and the guess that was on its way counts', () => {
    const [table, ana, bia] = dropped();
    table.wait(89);
    expect(names(awaited(sight(table, ana)))).toEqual(['Bia']);
    table.reconnect(bia);
    expect(table.guess(bia, 'corda').ok).toBe(true);
  });

  test('is awaited no longer than that, or than 30 s without the setting', () => {
    for (const [adaptivePace, seconds] of [
      [true, 90],
      [false, 30],
    ]) {
      const [table] = dropped({ adaptivePace });
      table.wait(seconds - 1);
      expect(table.phase).toBe('playing');
      table.wait(1);
      expect(table.phase).toBe('results');
    }
  });

  test('can be left behind by choice, but not once they are back', () => {
    const [table, ana, bia] = dropped();
    table.reconnect(bia);
    expect(mayNow(sight(table, ana), 'go-on')).toBe(false);
    expect(table.send(ana, 'go-on').error.code).toBe('wrong-phase');
    table.drop(bia);
    expect(mayNow(sight(table, ana), 'go-on')).toBe(true);
    table.send(ana, 'go-on');
    expect(table.phase).toBe('results');
    expect(table.send(ana, 'go-on').error.code).toBe('round-closed');
  });
});

describe('someone who has gone', () => {
  test('sits rounds out, and is dealt in on returning with no time gained', () => {
    const [table, ana, bia] = friends({}, 'Ana', 'Bia');
    const follower = table.follow(bia);
    table.drop(bia);
    table.wait(30);
    expect(table.player(bia).round).toBeUndefined();
    table.guess(ana, 'corda');
    table.host('next');
    expect(table.view(bia).me).toMatchObject({ play: null, history: [] });
    table.wait(20);
    table.reconnect(bia);
    table.guess(bia, 'termo');
    expect(table.player(bia).result).toMatchObject({ solved: true, timeMs: 20_000 });
    expect(follower.view).toEqual(table.view(bia));
  });

  test('does not absorb the first elimination of a survival match', () => {
    const [table, ana, bia, caio, davi] = friends(
      { mode: 'survival' },
      'Ana',
      'Bia',
      'Caio',
      'Davi',
    );
    table.drop(davi);
    for (const player of [ana, bia, caio]) {
      table.wait(15);
      table.guess(player, 'corda');
    }
    expect(table.view().players.map(({ outAfter }) => outAfter)).toEqual([
      undefined,
      undefined,
      1,
      0,
    ]);
  });

  test('keeps their board when everyone has lost the network', () => {
    const [table, ...pupils] = lesson({}, 'Ana', 'Bia');
    for (const pupil of pupils) table.drop(pupil);
    table.wait(60);
    expect(table.view().players.map(({ round }) => round)).toEqual([1, 1]);
  });
});

describe("the host's controls", () => {
  function hostless(settings) {
    const table = new Table({ adaptivePace: true, ...settings });
    const seats = [table.sit('Ana', { asHost: true }), table.sit('Bia'), table.sit('Caio')];
    table.host('lock', { locked: true });
    table.drop(seats[0]);
    table.absent.add('host');
    return [table, ...seats];
  }

  test('pass to the first friend who is there, until the host returns', () => {
    const [table, , bia, caio] = hostless();
    expect(table.send(caio, 'lock', { locked: false }).error.code).toBe('forbidden');
    expect(table.send(bia, 'lock', { locked: false }).ok).toBe(true);
    expect(table.send(bia, 'configure', { settings: { rounds: 5 } }).ok).toBe(true);
    expect(table.send(bia, 'add-bot', { level: 'easy' }).ok).toBe(true);
    table.absent.delete('host');
    expect(table.send(bia, 'lock', { locked: true }).error.code).toBe('forbidden');
  });

  test('do not let a ranked player choose the answers', () => {
    const [table, , bia] = hostless();
    const settings = { words: [{ word: 'corda' }] };
    expect(table.send(bia, 'configure', { settings }).error.code).toBe('forbidden');
  });

  test('never pass to a pupil, nor without the setting', () => {
    for (const settings of [{ kind: 'classroom' }, { adaptivePace: false }]) {
      const [table, , bia] = hostless(settings);
      expect(table.send(bia, 'lock', { locked: false }).error.code).toBe('forbidden');
    }
  });

  test('pass at once from a host who leaves the room', () => {
    const table = new Table({ adaptivePace: true });
    const [ana, bia] = [table.sit('Ana', { asHost: true }), table.sit('Bia')];
    table.send(ana, 'leave');
    expect(deputyOf(table.room, table.context.attendance)).toBe(bia.seat);
  });
});

describe('leaving the room', () => {
  test('frees the place, and the seat can be taken back while there is one', () => {
    const table = new Table({ maxPlayers: 2 });
    const [, bia] = [table.sit('Ana'), table.sit('Bia')];
    table.send(bia, 'leave');
    table.send(bia, 'leave');
    expect(names(table.view().players)).toEqual(['Ana']);
    const caio = table.sit('Caio');
    expect(table.send(bia, 'rejoin').error.code).toBe('room-full');
    table.send(caio, 'leave');
    table.send(bia, 'rejoin');
    expect(names(table.view().players)).toEqual(['Ana', 'Bia']);
  });

  test('costs the word at hand in a sprint, and coming back deals the next', () => {
    const [table, , bia] = friends({ mode: 'sprint' }, 'Ana', 'Bia');
    table.guess(bia, 'porta');
    table.send(bia, 'leave');
    table.send(bia, 'rejoin');
    expect(table.view(bia).me.play).toMatchObject({ round: 2, rows: [], result: null });
    table.guess(bia, 'termo');
    expect(table.player(bia).score.solved).toBe(1);
  });

  test('before a first guess does not leave one survivor playing on', () => {
    const [table, ana, bia] = friends({ mode: 'survival' }, 'Ana', 'Bia');
    table.send(bia, 'leave');
    table.guess(ana, 'corda');
    expect(table.phase).toBe('finished');
  });

  test('holds nobody up, keeps what was scored, and gives no second go at a word', () => {
    const [table, ana, bia] = friends({}, 'Ana', 'Bia');
    table.guess(bia, 'porta');
    table.send(bia, 'leave');
    table.send(bia, 'rejoin');
    expect(table.guess(bia, 'corda').error.code).toBe('round-closed');
    table.send(bia, 'leave');
    table.guess(ana, 'corda');
    table.host('finish');
    expect(table.player(bia)).toMatchObject({
      left: true,
      place: { rank: 2 },
      score: { points: 30 },
    });
    table.host('start');
    expect(names(table.view().players)).toEqual(['Ana']);
  });
});

test('a friend changes their own name, and a pupil cannot', () => {
  const [table, , bia] = friends({}, 'Ana', 'Bia');
  expect(table.send(bia, 'set-name', { name: 'Bosta' }).error.code).toBe('rude-name');
  table.send(bia, 'set-name', { name: 'Ana' });
  expect(names(table.view().players)).toEqual(['Ana', 'Ana 2']);
  const [classroom, pupil] = lesson({}, 'Caio');
  expect(classroom.send(pupil, 'set-name', { name: 'Rei' }).error.code).toBe('forbidden');
});

describe('a rematch', () => {
  function finished() {
    const [table, ...players] = friends({}, 'Ana', 'Bia');
    table.host('finish');
    return [table, ...players];
  }

  test('does not start for one person because the other has left, until they ask again', () => {
    const [table, ana, bia] = finished();
    table.send(ana, 'ready');
    table.drop(bia);
    table.wait(60);
    expect(table.phase).toBe('finished');
    table.send(ana, 'ready', { ready: false });
    table.send(ana, 'ready');
    expect(table.phase).toBe('playing');
  });

  test('waits for someone who has taken their Ready back', () => {
    const [table, ana, bia] = finished();
    table.send(ana, 'ready');
    table.send(ana, 'ready', { ready: false });
    table.send(bia, 'ready');
    expect(table.view().players.map(({ ready }) => ready)).toEqual([undefined, true]);
    expect(table.phase).toBe('finished');
  });
});

test('a match of bots goes on to its next round', () => {
  const table = new Table({ words });
  table.send(table.sit('Ana'), 'watch', { watching: true });
  table.host('add-bot', { level: 'easy' });
  table.host('start');
  table.host('end');
  table.wait(15);
  expect(table.view().room).toMatchObject({ phase: 'playing', round: 2 });
});

describe("a class's clock", () => {
  test('gives their boards back to those it stopped, and not to one who gave up', () => {
    const [table, ana, bia, caio] = lesson({}, 'Ana', 'Bia', 'Caio');
    const follower = table.follow(bia);
    table.guess(bia, 'porta');
    table.send(caio, 'give-up');
    table.host('add-time', { seconds: 120, playerId: ana.seat });
    table.wait(180);
    table.wait(45);
    expect(names(awaited(sight(table, HOST), table.now))).toEqual(['Ana']);

    table.host('add-time', { seconds: 30 });
    expect(table.view(bia).me.play).toMatchObject({ result: null, deadline: table.now + 30_000 });
    expect(table.guess(caio, 'corda').error.code).toBe('round-closed');
    table.guess(bia, 'corda');
    expect(table.player(bia).score).toMatchObject({ solved: 1, guesses: 2, points: 500 });
    expect(follower.view).toEqual(table.view(bia));
  });

  test('pauses where the class was last heard from, when its deadline is found long past', () => {
    const [table, ana] = lesson({}, 'Ana');
    table.wait(60);
    table.guess(ana, 'porta');
    table.wait(600);
    expect(table.view().room).toMatchObject({ phase: 'playing', outage: true });
    table.host('resume');
    expect(table.view().room.deadline).toBe(table.now + 120_000);
    expect(table.guess(ana, 'corda').ok).toBe(true);
  });

  test('runs out as usual when it is met within 10 s, or without the setting', () => {
    for (const [adaptivePace, seconds] of [
      [true, 190],
      [false, 600],
    ]) {
      const [table] = lesson({ adaptivePace }, 'Ana');
      table.wait(seconds);
      expect(table.phase).toBe('results');
    }
  });
});
