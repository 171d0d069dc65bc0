import { describe, expect, test } from 'vitest';
import { CLUED } from '../../test/random-play';
import { HOST, match, SPECTATOR, Table, WORDS } from '../../test/table';
import { arePicksOpen, scorePicks } from '..';
import { glimpsesFrom, vantageOf, winnersByRound } from '.';

const bandsOf = ({ rows }) => rows.map(() => [3]);

function seenBy({ room }, actor, limit = 'letters') {
  const vantage = vantageOf(room, actor, limit);
  return vantage ? glimpsesFrom(room, vantage, bandsOf) : {};
}

const answerOf = ({ room }, { seat }) => room.match.cards.get(seat).play.puzzle.answers[0];
const missesOf = (table, actor) => WORDS.filter((word) => word !== answerOf(table, actor));
const solve = (table, actor) => table.guess(actor, answerOf(table, actor));

describe('a spectator', () => {
  test.each([
    ['colours', 'letters', undefined],
    ['odds', 'letters', { round: 1, left: [[3]] }],
    ['letters', 'letters', { round: 1, left: [[3]], words: ['salão'] }],
    ['letters', 'odds', { round: 1, left: [[3]] }],
    ['letters', 'colours', undefined],
  ])('of a room at %s, who asks for up to %s, sees %j', (spectatorsSee, limit, glimpse) => {
    const [table, ana] = match({ spectatorsSee }, 'Ana', 'Bia');
    table.guess(ana, 'salao');
    expect(seenBy(table, SPECTATOR, limit)[ana.seat]).toEqual(glimpse);
  });

  test('is told no count over a host’s list, and no rude guess', () => {
    const [table, ana] = match({ spectatorsSee: 'letters', words: CLUED }, 'Ana', 'Bia');
    table.guess(ana, 'salao', 'bosta');
    expect(seenBy(table, SPECTATOR)).toEqual({ 1: { round: 1, words: ['salão', null] } });
  });

  test.each(['letters', 'odds'])('of a sprint at %s sees a solving guess as any other', (level) => {
    const [table, ana] = match({ mode: 'sprint', spectatorsSee: level }, 'Ana', 'Bia');
    const answer = answerOf(table, ana);
    solve(table, ana);
    const { solvedWith } = seenBy(table, SPECTATOR)[ana.seat] ?? {};
    expect(solvedWith).toBe(level === 'letters' ? answer : undefined);
  });

  test('of a sprint sees a clue once every seat has reached its word', () => {
    const [table, ana, bia] = match({ mode: 'sprint', words: CLUED }, 'Ana', 'Bia');
    const clues = () => [ana, bia].map(({ seat }) => seenBy(table, SPECTATOR)[seat]?.prompt.clues);
    expect(clues()).toEqual([['Clue 0'], ['Clue 0']]);
    solve(table, ana);
    expect(clues()).toEqual([undefined, ['Clue 0']]);
    solve(table, bia);
    expect(clues()).toEqual([['Clue 1'], ['Clue 1']]);
  });
});

describe('a player', () => {
  test.each(['odds', 'letters'])('at %s sees rivals’ letters only after solving', (level) => {
    const [table, ana, bia, caio] = match({ spectatorsSee: level }, 'Ana', 'Bia', 'Caio');
    table.guess(bia, 'salao');
    table.send(caio, 'give-up');
    expect(seenBy(table, ana)).toEqual({});
    solve(table, ana);
    expect(seenBy(table, ana)[bia.seat]).toEqual({ round: 1, words: ['salão'] });
    expect([seenBy(table, bia), seenBy(table, caio)]).toEqual([{}, {}]);
    expect(seenBy(table, ana, 'odds')).toEqual({});
  });

  test.each([
    ['at colours', {}],
    ['in a class', { kind: 'classroom', spectatorsSee: 'letters' }],
    ['of a rival with another word', { spectatorsSee: 'letters', ownWords: true }],
    ['while a sprint has more words', { spectatorsSee: 'letters', mode: 'sprint' }],
  ])('who has solved sees no letters %s', (_, settings) => {
    const [table, ana, bia] = match(settings, 'Ana', 'Bia');
    table.guess(bia, 'salao');
    solve(table, ana);
    expect(seenBy(table, ana)[bia.seat]).toBeUndefined();
  });

  test('who sits the round out sees what spectators do', () => {
    const table = new Table({ spectatorsSee: 'letters' });
    const [ana, bia] = [table.sit('Ana'), table.sit('Bia')];
    table.send(ana, 'watch', { watching: true });
    table.host('start');
    table.guess(bia, 'salao');
    expect(seenBy(table, ana)[bia.seat].words).toEqual(['salão']);
  });
});

describe('the crowd', () => {
  test('takes part among friends, and in a class once the teacher says so', () => {
    const cheer = (table) => table.send(SPECTATOR, 'cheer', { reaction: 'wow' }).ok;
    const [[friends], [lesson]] = [match({}, 'Ana'), match({ kind: 'classroom' }, 'Ana')];
    expect([cheer(friends), cheer(lesson)]).toEqual([true, false]);
    friends.send(HOST, 'allow-crowd', { allowed: false });
    lesson.send(HOST, 'allow-crowd', { allowed: true });
    expect([cheer(friends), cheer(lesson)]).toEqual([false, true]);
  });

  test('picks until someone solves, and is scored when the round ends', () => {
    const [table, ana, bia, caio] = match({}, 'Ana', 'Bia', 'Caio');
    const winners = () => winnersByRound(table.room, table.room.match);
    table.send(caio, 'give-up');
    table.guess(ana, missesOf(table, ana)[0]);
    expect(arePicksOpen(table.view(), table.now)).toBe(true);
    solve(table, ana);
    expect([arePicksOpen(table.view(), table.now), winners()]).toEqual([false, {}]);
    table.wait(20);
    solve(table, bia);
    expect(winners()).toEqual({ 1: [bia.seat] });
    const crowd = { winners: winners() };
    expect(scorePicks({ 1: bia.seat, 2: ana.seat }, crowd)).toEqual({ right: 1, made: 1 });
    expect(scorePicks({ 1: ana.seat }, crowd)).toEqual({ right: 0, made: 1 });
  });

  test('picks a sprint’s winner until half time', () => {
    const [table, ana] = match({ mode: 'sprint', roundSeconds: 60 }, 'Ana', 'Bia');
    solve(table, ana);
    table.wait(29);
    expect(arePicksOpen(table.view(), table.now)).toBe(true);
    table.wait(1);
    expect(arePicksOpen(table.view(), table.now)).toBe(false);
    table.wait(31);
    expect(winnersByRound(table.room, table.room.match)).toEqual({ 1: [ana.seat] });
  });
});
