import { describe, expect, test } from 'vitest';
import { HOST, match, Table, WORDS } from '../../test/table';
import { rankOf, standings } from '../ranking';
import { UNDO_SECONDS } from '../settings';
import { entrantsOf, isTooLate, nextDeadline } from '.';

const lesson = (settings, ...names) =>
  match({ kind: 'classroom', words: ['corda', 'termo', 'porta'], ...settings }, ...names);
const about = ({ seat }) => ({ playerId: seat });
const ranks = (table) =>
  standings(table.view().players, table.room.settings.mode).map((p) => [p.player.name, p.rank]);

describe('teams', () => {
  /** Ana (699) and Carla (40) against Bia (498) and Davi, who has yet to guess. */
  function twoTeams() {
    const [table, ana, bia, carla] = lesson({ teams: 2 }, 'Ana', 'Bia', 'Carla', 'Davi');
    table.guess(ana, 'corda');
    table.guess(carla, 'corta');
    table.wait(2);
    table.guess(bia, 'cabra', 'carro', 'corda');
    return [table, ana];
  }

  test('a removal that is undone costs the team nothing', () => {
    const [table, ana] = twoTeams();
    table.host('remove', about(ana));
    table.host('end');
    expect(table.view().room.teamPoints).toEqual([40, 249]);
    const { view } = table.follow(HOST);
    table.host('restore', about(ana));
    expect(table.followers[0].view.room.teamPoints).not.toEqual(view.room.teamPoints);
    table.host('finish');
    expect(table.view().room.teamPoints).toEqual([370, 249]);
  });

  test('a pupil who is removed later leaves no points with the team', () => {
    const [table, ana] = twoTeams();
    table.host('end');
    table.host('remove', about(ana));
    expect(table.view().room.teamPoints).toEqual([40, 249]);
  });

  test('once the match ends, nothing moves a rank, a team or its points', () => {
    const [table, ana] = twoTeams();
    table.host('end');
    table.host('finish');
    const places = () => table.view().players.map(({ place }) => place);
    const before = places();
    expect(before.map(({ team }) => team)).toEqual([0, 1, 0, 1]);

    table.host('set-team', { playerId: '2', team: 0 });
    table.host('balance-teams');
    table.host('remove', about(ana));
    expect(places()).toEqual(before.slice(1));
    expect(ranks(table)).toEqual([
      ['Bia', 2],
      ['Carla', 3],
      ['Davi', 4],
    ]);
    expect(rankOf(table.view().players[0], table.view().players, 'race')).toBe(2);
    expect(table.view().room.teamPoints).toEqual([370, 249]);
  });

  test('every team gets the same words, and the teacher sees who has which', () => {
    const names = Array.from({ length: 15 }, (_, index) => `Aluno ${index}`);
    const [table, ...pupils] = lesson({ teams: 4, ownWords: true, words: WORDS }, ...names);
    const late = table.sit('Atrasada');
    table.host('admit', about(late));
    const { answers, groups } = table.view(HOST).host.teacher;
    table.host('end');

    const byTeam = [[], [], [], []];
    for (const pupil of [...pupils, late]) {
      const played = table.view(pupil).me.history[0].answers;
      expect(answers[groups[pupil.seat]]).toEqual(played);
      byTeam[table.player(pupil).team].push(...played);
    }
    for (const words of byTeam) expect(words.toSorted()).toEqual(WORDS.slice(0, 4).toSorted());
  });
});

describe('a round that is cut short', () => {
  test('counts only for those who finished it, and says so', () => {
    const [table, ana, bia] = lesson({ teams: 2 }, 'Ana', 'Bia', 'Carla');
    table.guess(ana, 'corda');
    table.guess(bia, 'corta');
    table.host('finish');
    const { room, players } = table.view();
    expect(room.reveal).toMatchObject([{ playedBy: 1, solvedBy: 1, interrupted: true }]);
    expect(players.map(({ score }) => score.guesses)).toEqual([1, 0, 0]);
    expect(room.teamPoints).toEqual([699, 0]);
    expect(entrantsOf(table.room, table.room.match).map((e) => e.plays.length)).toEqual([1, 0, 0]);
  });

  test('leaves a sprint’s teams with the points that they had', () => {
    const [table, ana, bia, , davi] = lesson(
      { teams: 2, mode: 'sprint' },
      'Ana',
      'Bia',
      'Carla',
      'Davi',
    );
    table.guess(ana, 'corda');
    table.guess(bia, 'cabra', 'corda');
    table.guess(davi, 'cabra', 'corda');
    table.host('finish');
    expect(table.view().room.teamPoints).toEqual([350, 599]);
  });

  test('takes no more guesses, even from a seat that is restored', () => {
    const [table, ana] = lesson({}, 'Ana', 'Bia');
    table.host('remove', about(ana));
    table.host('finish');
    table.host('restore', about(ana));
    expect(table.guess(ana, 'corda').error.code).toBe('round-closed');
  });
});

describe('removing the last pupil still playing', () => {
  function removed() {
    const [table, ana, bia] = lesson({}, 'Ana', 'Bia');
    table.guess(ana, 'corda');
    table.host('remove', about(bia));
    return [table, bia];
  }

  test('leaves time to undo it before the word is revealed', () => {
    const [table, bia] = removed();
    table.wait(UNDO_SECONDS - 1);
    expect(table.view().room.reveal).toEqual([]);
    table.host('restore', about(bia));
    expect(table.guess(bia, 'corda').ok).toBe(true);
    expect(table.phase).toBe('results');
  });

  test('ends the round once that time is up', () => {
    const [table] = removed();
    const due = table.now + UNDO_SECONDS * 1000;
    expect([table.view().room.undoUntil, nextDeadline(table.room, table.now)]).toEqual([due, due]);
    table.wait(UNDO_SECONDS);
    expect(table.phase).toBe('results');
  });
});

describe('survival', () => {
  const survival = (...names) => lesson({ mode: 'survival' }, ...names);

  test('ends when the last rival is put out for missing a round', () => {
    const [table, ana, bia] = survival('Ana', 'Bia');
    table.host('end');
    table.send(bia, 'watch', { watching: true });
    table.host('next');
    table.guess(ana, 'termo');
    expect(table.phase).toBe('finished');
    expect(ranks(table)).toEqual([
      ['Ana', 1],
      ['Bia', 2],
    ]);
  });

  test('waits for those who are out only while it is undecided', () => {
    const [table, ana, bia, caio, davi] = survival('Ana', 'Bia', 'Caio', 'Davi');
    for (const pupil of [ana, bia, caio]) table.guess(pupil, 'corda');
    table.send(davi, 'give-up');
    table.host('next');
    for (const pupil of [ana, bia]) table.guess(pupil, 'termo');
    table.send(caio, 'give-up');
    expect(table.phase).toBe('playing');
    table.host('end');
    table.host('next');
    table.guess(ana, 'porta');
    table.send(bia, 'give-up');
    expect(table.phase).toBe('finished');
    expect(table.view(davi).me.history).toHaveLength(2);
  });

  test('goes on for someone who plays it alone, whoever comes too late', () => {
    const table = new Table({ mode: 'survival', words: ['corda', 'termo', 'porta'] });
    const ana = table.sit('Ana');
    table.host('start');
    expect(isTooLate(table.room)).toBe(false);
    table.guess(ana, 'corda');
    expect(isTooLate(table.room)).toBe(true);
    const late = table.sit('Bia');
    table.host('next');
    for (const player of [ana, late]) table.guess(player, 'termo');
    expect(table.phase).toBe('results');
  });
});
