import { describe, expect, test } from 'vitest';
import { HOST, match, Table, WORDS } from '../../test/table';
import { standings } from '../ranking';
import { nextDeadline } from './settle';

const LIST = ['corda', 'cabra', 'termo'];

describe('among friends', () => {
  test('a round opens after its countdown, and ends when time is up', () => {
    const [table, ana] = match(
      { words: [{ word: 'corda', clue: 'Amarra' }], countdownSeconds: 3 },
      'Ana',
    );
    expect(table.view().room).toMatchObject({ phase: 'countdown', prompt: { clues: [] } });
    expect(table.guess(ana, 'cabra').error.code).toBe('round-closed');
    table.wait(3);
    expect(nextDeadline(table.room, table.now)).toBe(table.now + 180_000);
    table.guess(ana, 'cabra');
    table.wait(500);
    expect(table.player(ana).result).toEqual({
      solved: false,
      guesses: 1,
      timeMs: 180_000,
      points: 20,
    });
    expect(table.view().room.reveal[0].answers).toEqual(['corda']);
  });

  test('a round does not wait for a player who has gone, but waits if all have', () => {
    const [table, ana, bia] = match({ words: LIST, roundSeconds: null }, 'Ana', 'Bia');
    table.guess(ana, 'corda');
    table.absent = new Set([ana.seat, bia.seat]);
    table.wait(600);
    expect(table.phase).toBe('playing');
    table.absent.delete(ana.seat);
    table.wait(0);
    expect(table.phase).toBe('results');
  });

  test('a round whose players were all removed waits for an undo, and ends when time is up', () => {
    const [table, ana] = match({ words: LIST }, 'Ana');
    table.host('remove', { playerId: ana.seat });
    table.wait(179);
    table.host('pause');
    table.wait(600);
    table.host('resume');
    expect(table.phase).toBe('playing');
    table.wait(1);
    expect(table.phase).toBe('results');
  });

  test('a round that everyone sits out ends when time is up', () => {
    const [table, ana] = match({ words: LIST, countdownSeconds: 3 }, 'Ana');
    table.send(ana, 'watch', { watching: true });
    table.wait(3);
    table.wait(180);
    expect(table.phase).toBe('results');
  });

  test('a latecomer plays with the time left, and keeps the round open', () => {
    const [table, ana] = match({ words: LIST }, 'Ana');
    table.wait(60);
    const bia = table.sit('Bia');
    table.guess(ana, 'corda');
    expect(table.phase).toBe('playing');
    expect(table.view(bia).me.play.deadline).toBe(table.now + 120_000);
  });

  test('the next round starts when all are ready, or after 15 s with a person present', () => {
    const [table, ana, bia] = match({ words: LIST }, 'Ana', 'Bia');
    table.host('end');
    table.send(ana, 'ready');
    expect(table.phase).toBe('results');
    table.send(bia, 'ready');
    expect(table.view().room).toMatchObject({ phase: 'playing', round: 2 });
    table.host('end');
    table.absent = new Set([ana.seat, bia.seat]);
    table.wait(3600);
    expect(table.phase).toBe('results');
    table.absent.clear();
    table.wait(0);
    expect(table.view().room).toMatchObject({ round: 3, deadline: table.now + 180_000 });
  });

  test('a player may start only while the host is away, and never in a classroom', () => {
    for (const [kind, allowed] of [
      ['friends', true],
      ['classroom', false],
    ]) {
      const table = new Table({ kind });
      const ana = table.sit('Ana');
      expect(table.send(ana, 'start').error.code).toBe('forbidden');
      table.absent.add('host');
      expect(table.send(ana, 'start').ok).toBe(allowed);
    }
  });

  test('a pause ends when the host has gone, but not in a classroom', () => {
    for (const [kind, error] of [
      ['friends', undefined],
      ['classroom', { code: 'paused' }],
    ]) {
      const [table, ana] = match({ kind, words: LIST }, 'Ana');
      table.host('pause');
      table.absent.add('host');
      table.wait(600);
      expect(table.guess(ana, 'cabra').error).toEqual(error);
    }
  });

  test('no answer repeats in a room until the dictionary runs out', () => {
    const [table] = match({ rounds: 1 }, 'Ana');
    const answers = WORDS.map(() => {
      table.host('end');
      const [answer] = table.view().room.reveal[0].answers;
      table.host('start');
      return answer;
    });
    expect(answers.toSorted()).toEqual(WORDS.toSorted());
  });

  test('a rematch carries on down the list, and keeps a running score', () => {
    const [table, ana] = match({ words: LIST, rounds: 2 }, 'Ana');
    table.guess(ana, 'corda');
    table.host('next');
    table.guess(ana, 'cabra');
    table.host('start');
    expect(table.guess(ana, 'termo').marks).toEqual(['ccccc']);
    expect(table.player(ana)).toMatchObject({ round: 3, wins: 1 });
  });

  test('whoever supplied the words plays unranked, and is shown nothing early', () => {
    const table = new Table({ words: LIST });
    const [ana, bia] = [table.sit('Ana', { asHost: true }), table.sit('Bia')];
    table.host('start');
    expect(JSON.stringify(table.view(ana))).not.toMatch(/corda|cabra|termo/);
    table.guess(ana, 'corda');
    const ranks = standings(table.view().players, 'race').map(({ rank, player }) => [
      player.id,
      rank,
    ]);
    expect(ranks).toEqual([
      [bia.seat, 1],
      [ana.seat, null],
    ]);
  });
});

describe('in a classroom', () => {
  const classroom = (settings, ...names) =>
    match({ kind: 'classroom', words: LIST, ...settings }, ...names);

  test('a pause stops the clock and refuses guesses', () => {
    const [table, ana] = classroom({}, 'Ana');
    table.wait(90);
    table.host('pause');
    table.wait(1000);
    expect(table.guess(ana, 'corda').error.code).toBe('paused');
    table.host('resume');
    table.guess(ana, 'corda');
    expect(table.player(ana).result).toMatchObject({ timeMs: 90_000, points: 650 });
  });

  test('time added for one pupil keeps the round, and the word, waiting for that pupil', () => {
    const [table, ana, bia] = classroom({}, 'Ana', 'Bia');
    table.host('add-time', { seconds: 60, playerId: bia.seat });
    table.wait(200);
    expect(table.guess(ana, 'corda').error.code).toBe('round-closed');
    expect(JSON.stringify(table.view(ana))).not.toContain('corda');
    table.guess(bia, 'corda');
    expect(table.view().room).toMatchObject({ phase: 'results', nextAt: null });
  });

  test('the teacher sets the pace, however long the results are up', () => {
    const [table, ana] = classroom({}, 'Ana');
    table.guess(ana, 'corda');
    table.wait(3600);
    expect(table.phase).toBe('results');
    table.host('next');
    expect(table.host('end', { round: 1 }).error.code).toBe('round-closed');
    table.host('finish');
    expect(table.view().room).toMatchObject({
      phase: 'finished',
      reveal: [{ answers: ['cabra'] }],
    });
  });

  test('a latecomer waits to be admitted, and a removal can be undone with nothing lost', () => {
    const [table, ana] = classroom({}, 'Ana', 'Bia');
    const caio = table.sit('Caio');
    expect(table.guess(caio, 'cabra').error.code).toBe('forbidden');
    expect(table.view(HOST).host.teacher.waiting).toMatchObject([{ name: 'Caio' }]);
    table.host('admit', { playerId: caio.seat });
    expect(table.guess(caio, 'cabra').ok).toBe(true);
    table.guess(ana, 'cabra');
    table.host('remove', { playerId: ana.seat });
    expect(table.player(ana)).toBeUndefined();
    table.host('restore', { playerId: ana.seat });
    expect(table.guess(ana, 'termo').row).toBe(1);
  });

  test('teams are balanced by head, and score the mean of those who were in the round', () => {
    const table = new Table({ kind: 'classroom', words: LIST, teams: 2, roundSeconds: null });
    const pair = table.sit('Ana', { partners: ['Bia'] });
    const [caio, davi, eva] = ['Caio', 'Davi', 'Eva'].map((name) => table.sit(name));
    expect([pair, caio, davi, eva].map((seat) => table.player(seat).team)).toEqual([0, 1, 1, 0]);
    table.send(davi, 'watch', { watching: true });
    table.host('start');
    table.guess(pair, 'corda');
    table.guess(caio, 'cabra', 'corda');
    table.host('end');
    expect(table.view().room.teamPoints).toEqual([400, 500]);
  });

  test('with ownWords, groups share no word in any round, and clues stay on the phones', () => {
    const words = WORDS.slice(0, 8).map((word) => ({ word, clue: `about ${word.length}` }));
    const [table, ...pupils] = classroom({ words, ownWords: true }, ...'ABCD');
    expect(table.view().room.prompt.clues).toEqual([]);
    expect(table.view(pupils[0]).me.play.prompt.clues).toEqual(['about 5']);
    for (const type of ['end', 'next', 'end']) table.host(type);
    const played = pupils.flatMap((pupil) =>
      table.view(pupil).me.history.flatMap((r) => r.answers),
    );
    expect(played.toSorted()).toEqual(WORDS.slice(0, 8).toSorted());
  });

  test('a cipher’s clue is sent shifted, and its key at half time', () => {
    const [table, ana] = classroom(
      { words: [{ word: 'corda', clue: 'Aa, b!' }], cipher: true },
      'Ana',
    );
    table.wait(89);
    expect(JSON.stringify(table.view(ana))).not.toMatch(/Aa, b!|cipherKey/);
    table.wait(1);
    const { clues, cipherKey } = table.view().room.prompt;
    expect(clues[0]).toMatch(/^[B-Z][b-z], [a-z]!$/);
    expect(clues[0].charCodeAt(0) - cipherKey).toBe('A'.charCodeAt(0));
  });

  test('on a shared board teams take turns, which go on from round to round', () => {
    const [table] = classroom({ teams: 3, sharedBoard: true, roundSeconds: null });
    table.guess(HOST, 'cabra', 'corda');
    expect(table.view().room.teamPoints).toEqual([20, 500, 0]);
    table.host('next');
    expect(table.view().room.sharedBoard).toEqual({ turn: '3', rows: [] });
  });

  test('on a shared board a team goes by the name that it was given, or else by its emblem', () => {
    const [table] = classroom({ teams: 2, sharedBoard: true, teamNames: ['Onças'] });
    expect(table.view().players.map(({ name }) => name)).toEqual(['Onças', 'Onda']);
  });
});

test('in a challenge each seat has its own clock and its own reveal', () => {
  const table = new Table({ kind: 'challenge', words: ['corda'], roundSeconds: 60 });
  const ana = table.sit('Ana');
  table.wait(3600);
  const bia = table.sit('Bia');
  expect(table.view(ana).me.history).toMatchObject([
    { answers: ['corda'], result: { timeMs: 60_000 } },
  ]);
  expect(JSON.stringify(table.view(bia))).not.toContain('corda');
  table.wait(30);
  table.guess(bia, 'corda');
  expect(table.player(bia).result.points).toBe(650);
});
