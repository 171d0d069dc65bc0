import { brokenHints, LANGUAGES, markGuess } from '@letreiro/core';
import { builtInWords } from '@letreiro/dictionary';
import { describe, expect, test } from 'vitest';
import { answerKeys, builtInSolver, mean, playRound } from '../test/rounds';
import { rowsOf, smallSolver, triesTaken } from '../test/rounds';
import { poolLimit, Vocabulary } from './vocabulary';

const RHYMES = 'bake cake lake make';

describe('candidates', () => {
  const solver = smallSolver({ answers: `${RHYMES} café`, guesses: 'hake fake', masked: 'fake' });
  const after = (guesses, answer) =>
    solver.candidates(guesses.map((key) => ({ key, marks: markGuess(key, answer) })));

  test('are the answers that fit every row, in their spellings', () => {
    expect(after(['bake'], 'lake')).toEqual(['cake', 'lake', 'make']);
    expect(after(['bake', 'cake'], 'cafe')).toEqual(['café']);
  });

  test('become the rarer words, except masked ones, once no answer fits', () => {
    expect(after(RHYMES.split(' '), 'hake')).toEqual(['hake']);
  });
});

describe('the best guess', () => {
  const free = { strictness: 'free', rows: rowsOf(['hake'], ['lake']) };

  test('tests several letters at once rather than trying rhymes one by one', () => {
    expect(smallSolver({ answers: RHYMES, guesses: 'calm' }).bestGuess(free)).toBe('calm');
  });

  test('is never a masked word', () => {
    const solver = smallSolver({ answers: RHYMES, guesses: 'calm cold', masked: 'calm' });
    expect(solver.bestGuess(free)).toBe('cold');
  });

  test('is null when no known word fits', () => {
    const rows = rowsOf(['bake'], ['zzzz']);
    expect(smallSolver({ answers: RHYMES }).bestGuess({ ...free, rows })).toBeNull();
  });

  test('finishes a board whose answer is known before working on another', () => {
    const solver = smallSolver({ answers: `${RHYMES} hold`, guesses: 'calm' });
    const rows = rowsOf(['hake'], ['lake', 'hold']);
    expect(solver.bestGuess({ ...free, rows })).toBe('hold');
  });

  test.each(LANGUAGES)('in %s solves a sample within five tries', (language) => {
    const tries = triesTaken(language, 5, 'free', answerKeys(language, 5, 150));
    expect(Math.max(...tries)).toBeLessThanOrEqual(5);
    // A sample's mean strays by about 0.05 from the whole list's, which the benchmark checks.
    expect(mean(tries)).toBeLessThan(3.4);
  });

  test.each([
    ['hard', 4],
    ['strict', 5],
    ['hard', 8],
  ])('obeys %s play at %i letters', (strictness, length) => {
    const solver = builtInSolver('es', length);
    for (const answer of answerKeys('es', length, 15)) {
      const round = { language: 'es', strictness, answers: [answer] };
      const guesses = playRound((play) => solver.bestGuess(play), round);
      const rows = guesses.map((key) => ({ key, marks: markGuess(key, answer) }));
      expect(guesses.at(-1)).toBe(answer);
      guesses.forEach((key, at) =>
        expect(brokenHints(key, rows.slice(0, at), strictness)).toEqual([]),
      );
    }
  });

  test.each([
    [2, 7],
    [4, 9],
  ])('solves %i boards within their %i tries', (boards, tries) => {
    const keys = answerKeys('es', 5, boards * 6);
    while (keys.length > 0) {
      const round = { language: 'es', answers: keys.splice(0, boards), tries };
      const guesses = playRound((play) => builtInSolver('es').bestGuess(play), round);
      expect(guesses).toEqual(expect.arrayContaining(round.answers));
    }
  });

  test('is sought in a bounded pool for long words', () => {
    const { pool, everyday, all } = new Vocabulary('en', 8, builtInWords('en', 8));
    expect(pool.size).toBe(everyday.size + poolLimit(8));
    expect(pool.size).toBeLessThan(all.size / 4);
  });
});
