import { STRICTNESS, brokenHints, markGuess, toKey } from '@letreiro/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answerKeys, builtInSolver, mean, playRound } from '../test/rounds';
import { rowsOf, seededRandom, smallSolver } from '../test/rounds';

const solver = smallSolver({
  answers: 'bake cake lake make calm hold',
  guesses: 'hake rake fizz',
  masked: 'fake',
});

function analyse(guesses, answers, more = {}) {
  const keys = answers.split(' ').map((answer) => toKey(answer, 'en'));
  const rows = rowsOf(guesses.match(/\S+/g) ?? [], keys);
  return solver.analyse({ strictness: 'free', rows, answers: answers.split(' '), ...more });
}

test('each row counts the words left before and after it', () => {
  expect(analyse('rake cake lake', 'lake').rows).toMatchObject([
    { before: [6], after: [4] },
    { before: [4], after: [3] },
    { before: [3], after: [0] },
  ]);
});

test('a word found but for its accents stays open, with nothing else left', () => {
  const rows = [
    ['rake', 'accn'],
    ['lake', 'cccn'],
    ['lake', 'cccc'],
  ].map(([key, marks]) => ({ key, marks: [marks] }));
  expect(solver.analyse({ strictness: 'strict', rows, answers: ['laké'] }).rows).toMatchObject([
    { before: [6], after: [4] },
    { before: [4], after: [1], ignored: [] },
    { before: [1], after: [0], ignored: [], skill: 100 },
  ]);
});

describe('skill', () => {
  test('is full for the best guess, and none for a guess that tells nothing', () => {
    expect(analyse('rake calm', 'lake').rows[1]).toMatchObject({ skill: 100, better: null });
    expect(analyse('rake fizz', 'lake').rows[1]).toMatchObject({ skill: 0, better: 'calm' });
  });

  test('is the share of the best worth: 0.81 bits and a win in four, against 2 bits', () => {
    expect(analyse('rake cake', 'lake').rows[1]).toMatchObject({ skill: 66, better: 'calm' });
  });

  test('does not depend on how the guess turned out', () => {
    expect(analyse('rake cake', 'cake').rows[1].skill).toBe(66);
  });

  test('comes with no better guess than one that solved a board', () => {
    expect(analyse('rake cake', 'cake').rows[1].better).toBeNull();
  });

  test('is measured against what the strictness allows', () => {
    const { rows } = analyse('rake cake', 'lake', { strictness: 'hard' });
    expect(rows[1]).toMatchObject({ skill: 100, better: null });
  });

  test('is not lost by trying a real word that fits but is never drawn', () => {
    expect(analyse('calm hake', 'bake').rows[1]).toMatchObject({ before: [1], skill: 100 });
    expect(analyse('calm zake', 'bake').rows[1]).toMatchObject({ skill: 0, better: 'bake' });
  });
});

describe('luck', () => {
  test('ranks the marks among those that other answers would give', () => {
    expect(analyse('rake cake', 'cake').rows[1].luck).toBe(88);
    expect(analyse('rake cake', 'lake').rows[1].luck).toBe(38);
  });

  test('is even when nothing was left to chance', () => {
    expect(analyse('calm bake', 'bake').rows[1].luck).toBe(50);
  });

  test('of any guess averages 50 over all answers', () => {
    const luck = (answer) => analyse('cake', answer).luck;
    expect(mean('bake cake lake make calm hold'.split(' ').map(luck))).toBeCloseTo(50, 0);
  });
});

describe('ignored hints', () => {
  test('are counted once per letter, even in free play', () => {
    const { rows, ignoredHints } = analyse('cake calm', 'lake');
    expect(rows[1].ignored).toEqual([
      { rule: 'stays', letter: 'k', position: 2 },
      { rule: 'stays', letter: 'e', position: 3 },
      { rule: 'at-most', letter: 'c', count: 0 },
    ]);
    expect(ignoredHints).toBe(3);
  });

  test('are those of the unsolved board that the guess fits best', () => {
    const { rows } = analyse('cake hold calm', 'lake hold');
    expect(rows[1]).toMatchObject({ ignored: [], board: 1, skill: 100, before: [3, 1] });
    expect(rows[2]).toMatchObject({ board: 0, before: [1, 0] });
    expect(rows[2].ignored).not.toEqual([]);
  });
});

describe("with a teacher's list", () => {
  test('its words of this length are candidates too, once each', () => {
    const extraWords = ['Saké', 'sake', 'cake', 'food chain', 'R2D2'];
    const analysis = analyse('rake sake', 'Saké', { extraWords });
    expect(analysis).toMatchObject({ judged: true, rows: [{ before: [7], after: [5] }, {}] });
  });

  test('the revealed answer may be suggested, but no word that is still to be played', () => {
    const extraWords = ['Saké', 'wake', 'swcl'];
    expect(analyse('bake calm fizz', 'Saké', { extraWords }).rows[2].better).toBe('saké');
    expect(analyse('rake fizz', 'lake', { extraWords }).rows[1].better).toBe('calm');
  });

  test('a masked word is not suggested, even as the answer', () => {
    const { rows } = analyse('bake calm hold', 'fake', { extraWords: ['fake'] });
    expect(rows[2]).toMatchObject({ before: [1], skill: 0, better: null });
  });
});

describe('it says when it cannot judge', () => {
  test('an answer that is in no list, and still reports ignored hints', () => {
    expect(analyse('cake calm', 'wake')).toMatchObject({
      judged: false,
      reason: 'unknown-answer',
      ignoredHints: 3,
    });
  });

  test('a round without guesses', () => {
    expect(analyse('', 'lake')).toMatchObject({ judged: false, reason: 'no-guesses', rows: [] });
  });
});

test('on real lists scores stay in range, and a better guess is allowed and scores higher', () => {
  const real = builtInSolver('pt-BR');
  const hidden = fc.constantFrom(...answerKeys('pt-BR'));
  fc.assert(
    fc.property(hidden, fc.constantFrom(...STRICTNESS), fc.nat(), (answer, strictness, seed) => {
      const [round, random] = [
        { language: 'pt-BR', strictness, answers: [answer] },
        seededRandom(seed),
      ];
      const guesses = playRound((play) => real.botGuess(play, 'easy', random), round);
      const judge = (keys) => real.analyse({ ...round, rows: rowsOf(keys, [answer]) }).rows;
      judge(guesses).forEach(({ skill, luck, better }, at) => {
        expect(Math.min(skill, luck)).toBeGreaterThanOrEqual(0);
        expect(Math.max(skill, luck)).toBeLessThanOrEqual(100);
        if (better === null) return;
        const [earlier, key] = [guesses.slice(0, at), toKey(better, 'pt-BR')];
        const rows = earlier.map((key) => ({ key, marks: markGuess(key, answer) }));
        expect(brokenHints(key, rows, strictness)).toEqual([]);
        expect(judge([...earlier, key])[at].skill).toBe(100);
      });
    }),
  );
});
