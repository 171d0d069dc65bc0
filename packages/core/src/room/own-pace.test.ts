import { describe, expect, test } from 'vitest';
import { HOST, lexicon, Table } from '../../test/table';
import { entrantsOf, nextDeadline, resolveSetup } from '.';

const DAY = 86_400;
const closesAt = 1_000_000 + 3 * DAY * 1000;
const words = ['corda', 'termo', 'porta'];
const codeOf = (ack) => (ack.ok ? 'ok' : (ack.error.conflict ?? ack.error.code));
const reported = ({ room }) =>
  entrantsOf(room, room.match).map(({ seat, plays }) => [seat.profile.name, plays.length]);

function homework(...names) {
  const table = new Table({ kind: 'homework', words, closesAt });
  return [table, ...names.map((name) => table.sit(name))];
}

/** Takes the next word and makes these guesses, or gives it up if there are none. */
function playWord(table, seat, ...guesses) {
  expect(table.nextWord(seat)).toEqual({ ok: true });
  return guesses.length > 0 ? table.guess(seat, ...guesses) : table.send(seat, 'give-up');
}

describe('homework', () => {
  test('deals each word when it is asked for, in order and once', () => {
    const [table, ana] = homework('Ana');
    const ask = (round) => codeOf(table.send(ana, 'next-word', { round }));
    expect(table.view(ana).me.play).toBeNull();
    expect([2, 1, 1, 2].map(ask)).toEqual(['wrong-phase', 'ok', 'ok', 'wrong-phase']);
    table.guess(ana, 'corda');
    expect([1, 3, 4, 2].map(ask)).toEqual(['round-closed', 'wrong-phase', 'round-closed', 'ok']);
    expect(table.room.match.cards.get(ana.seat).plays).toHaveLength(2);
  });

  test('keeps a word open over a break, which counts as two minutes', () => {
    const [table, ana] = homework('Ana');
    table.nextWord(ana);
    table.wait(10);
    table.guess(ana, 'cabra');
    table.absent.add(ana.seat);
    table.wait(2 * DAY);
    table.guess(ana, 'corda');
    expect(table.view(ana).me.sealed).toMatchObject([
      { result: { solved: true, guesses: 2, timeMs: 130_000 } },
    ]);
  });

  test('tells a missed word at closing, and no word that the pupil was not dealt', () => {
    const [table, ana, bia] = homework('Ana', 'Bia');
    const { heard } = table.follow(ana);
    playWord(table, ana);
    playWord(table, bia, 'corda');
    playWord(table, bia, 'termo');
    expect(JSON.stringify(heard)).not.toContain('corda');
    table.wait(3 * DAY);
    expect(table.view(ana).me.history).toMatchObject([{ answers: ['corda'] }]);
    expect(JSON.stringify(heard)).not.toContain('termo');
  });

  test('tells a pupil nothing of another, and the teacher how far each has got', () => {
    const [table, ana] = homework('Ana');
    const [pupil, teacher] = [table.follow(ana), table.follow(HOST)];
    const bia = table.sit('Bia');
    playWord(table, bia, 'cabra', 'corda');
    table.nextWord(bia);
    expect(teacher.view.host.teacher.progress).toMatchObject([
      { name: 'Ana', words: 0 },
      { name: 'Bia', words: 1, score: { solved: 1 } },
    ]);
    expect(reported(table)).toEqual([['Bia', 1]]);
    table.wait(3 * DAY);
    expect(JSON.stringify(pupil.heard)).not.toMatch(/Bia|"2"|caaac|ccccc|solvedBy|"replay"/);
  });

  test('closes on time with nobody there, and counts only the words that were dealt', () => {
    const [table, ana, bia, caio] = homework('Ana', 'Bia', 'Caio');
    for (const word of words) playWord(table, ana, word);
    playWord(table, bia, 'corda');
    playWord(table, bia, 'cabra');
    for (const { seat } of [ana, bia, caio]) table.absent.add(seat);
    expect(nextDeadline(table.room, table.now)).toBe(closesAt);
    table.wait(40 * DAY);
    expect(table.log.at(-1).event).toEqual({
      type: 'match-ended',
      winners: ['1'],
      final: { places: { 1: { rank: 1 }, 2: { rank: 2 } }, teamPoints: [] },
    });
    expect(table.room.match.endedAt).toBe(closesAt);
    expect(reported(table)).toEqual([
      ['Ana', 3],
      ['Bia', 2],
    ]);
    const late = [table.guess(bia, 'termo'), table.nextWord(caio), table.sit('Duda')];
    expect(late.map(codeOf)).toEqual(Array(3).fill('round-closed'));
  });

  test('can be given more time, until it has closed', () => {
    const [table, ana] = homework('Ana');
    const follower = table.follow(ana);
    const move = (days) =>
      codeOf(table.host('set-closing', { closesAt: table.now + days * DAY * 1000 }));
    expect([0, 367, 5].map(move)).toEqual(['bad-closing-time', 'bad-closing-time', 'ok']);
    table.wait(4 * DAY);
    expect(follower.view.room).toMatchObject({
      phase: 'playing',
      settings: { closesAt: table.now + DAY * 1000 },
    });
    table.wait(DAY);
    expect([table.phase, move(1)]).toEqual(['finished', 'round-closed']);
  });

  test('closed early by its teacher, holds no open word against a pupil', () => {
    const [table, ana] = homework('Ana');
    playWord(table, ana, 'corda');
    playWord(table, ana, 'cabra');
    table.host('finish');
    expect([table.phase, reported(table)]).toEqual(['finished', [['Ana', 1]]]);
  });
});

describe('a challenge of several words', () => {
  test('tells each word as it is finished, and its clock waits between words', () => {
    const table = new Table({ kind: 'challenge', words, roundSeconds: 60 });
    const ana = table.sit('Ana');
    table.nextWord(ana);
    table.wait(DAY);
    expect(table.view(ana).me.history).toMatchObject([
      { answers: ['corda'], result: { timeMs: 60_000 } },
    ]);
    table.nextWord(ana);
    expect(table.view(ana).me.play).toMatchObject({ round: 2, deadline: table.now + 60_000 });
  });

  test('gives a player the runs of those who had finished the word, in their own time', () => {
    const table = new Table({ kind: 'challenge', words, roundSeconds: null });
    const [ana, bia, caio] = ['Ana', 'Bia', 'Caio'].map((name) => table.sit(name));
    playWord(table, ana, 'corda');
    table.nextWord(ana);
    for (const [seconds, word] of [
      [7, 'turno'],
      [5, 'termo'],
    ]) {
      table.wait(seconds);
      table.guess(ana, word);
    }
    table.wait(DAY);
    for (const seat of [bia, caio]) playWord(table, seat);
    table.nextWord(bia);
    playWord(table, caio, 'termo');
    expect(table.view(bia).me.play.race).toEqual({
      startedAt: table.now,
      runs: [
        {
          playerId: ana.seat,
          score: { solved: 1, guesses: 1, timeMs: 0, points: 600 },
          rows: [
            { marks: ['cacac'], ms: 7000 },
            { marks: ['ccccc'], ms: 12_000 },
          ],
          result: { solved: true, guesses: 2, timeMs: 12_000, points: 500 },
        },
      ],
    });
  });

  test('drawn from the dictionary, ranks its sender and reports nothing before it closes', () => {
    const table = new Table({ kind: 'challenge', rounds: 2 });
    const [ana, bia] = [table.sit('Ana', { asHost: true }), table.sit('Bia')];
    playWord(table, bia);
    expect(reported(table)).toEqual([]);
    playWord(table, ana, table.view(bia).me.history[0].answers[0]);
    table.host('finish');
    expect(table.player(ana).place).toEqual({ rank: 1 });
    expect(reported(table)).toHaveLength(2);
  });
});

test.each([
  [{ kind: 'homework' }, 'bad-closing-time'],
  [{ kind: 'classroom', closesAt }, 'bad-closing-time'],
  [{ kind: 'daily', closesAt }, 'bad-closing-time'],
  [{ kind: 'homework', closesAt, roundSeconds: 60 }, 'homework-has-no-clock'],
  [{ kind: 'homework', closesAt, teams: 2 }, 'needs-shared-clock'],
  [{ kind: 'challenge', words: [{ word: 'corda' }], rounds: 2 }, 'needs-shared-clock'],
  [{ kind: 'daily', rounds: 2 }, 'needs-shared-clock'],
])('%j is refused as %s', (settings, conflict) => {
  expect(codeOf(resolveSetup(settings, lexicon))).toBe(conflict);
});
