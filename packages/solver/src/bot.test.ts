import { brokenHints, DICTIONARY_LENGTHS, LANGUAGES, markGuess, STRICTNESS } from '@letreiro/core';
import { BOT_LEVELS } from '@letreiro/core';
import { builtInWords } from '@letreiro/dictionary';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answerKeys, builtInSolver, mean, playRound } from '../test/rounds';
import { rowsOf, seededRandom, smallSolver } from '../test/rounds';

function botRound(level, round, seed = 1) {
  const [solver, random] = [
    builtInSolver(round.language, round.answers[0].length),
    seededRandom(seed),
  ];
  return playRound((play) => solver.botGuess(play, level, random), round);
}

describe.each(BOT_LEVELS)('the %s bot', (level) => {
  test('plays only polite, new words that the strictness allows, whatever word is hidden', () => {
    const settings = fc.record({
      language: fc.constantFrom(...LANGUAGES),
      length: fc.constantFrom(...DICTIONARY_LENGTHS),
      strictness: fc.constantFrom(...STRICTNESS),
      list: fc.constantFrom('answers', 'guesses'),
      seed: fc.nat(),
    });
    fc.assert(
      fc.property(settings, ({ language, length, strictness, list, seed }) => {
        const words = builtInWords(language, length);
        const [answer] = [...words[list]][seed % words[list].size];
        fc.pre(!words.masked.has(answer));
        const round = { language, strictness, answers: [answer], tries: 6 };
        const guesses = botRound(level, round, seed);
        const rows = guesses.map((key) => ({ key, marks: markGuess(key, answer) }));

        expect(guesses.length === 6 || guesses.at(-1) === answer).toBe(true);
        expect(new Set(guesses).size).toBe(guesses.length);
        guesses.forEach((key, at) => {
          expect(words.guesses.has(key) && !words.masked.has(key)).toBe(true);
          expect(brokenHints(key, rows.slice(0, at), strictness)).toEqual([]);
        });
      }),
      { numRuns: 30 },
    );
  });

  test('keeps guessing when the answer is in no list', () => {
    expect(new Set(botRound(level, { language: 'en', answers: ['zxqjk'], tries: 6 })).size).toBe(6);
  });

  test('gives up rather than break a hint or be rude', () => {
    const solver = smallSolver({ answers: 'bake hold', guesses: 'fake', masked: 'fake' });
    const play = { strictness: 'hard', rows: rowsOf(['bake'], ['fake']) };
    expect(solver.botGuess(play, level, seededRandom(1))).toBeNull();
  });

  test('solves four boards, given time', () => {
    const answers = answerKeys('pt-BR', 5, 4);
    const guesses = botRound(level, { language: 'pt-BR', answers });
    expect(guesses).toEqual(expect.arrayContaining(answers));
  });

  test('does not always open with the same word', () => {
    const random = seededRandom(1);
    const open = () =>
      builtInSolver('en').botGuess({ strictness: 'free', rows: [] }, level, random);
    expect(new Set(Array.from({ length: 20 }, open)).size).toBeGreaterThan(10);
  });
});

test('each level needs clearly fewer tries than the one below', () => {
  const [easy, medium, hard] = BOT_LEVELS.map((level) =>
    mean(
      answerKeys('pt-BR', 5, 150).map(
        (answer, seed) =>
          botRound(level, { language: 'pt-BR', answers: [answer] }, seed * 7919).length,
      ),
    ),
  );
  expect(easy - medium).toBeGreaterThan(0.3);
  expect(medium - hard).toBeGreaterThan(0.3);
});

test('a hard bot has many openings, and many replies to the same marks', () => {
  const random = seededRandom(1);
  const choices = (rows) =>
    new Set(
      Array.from({ length: 100 }, () =>
        builtInSolver('pt-BR').botGuess({ strictness: 'free', rows }, 'hard', random),
      ),
    ).size;
  expect(choices([])).toBeGreaterThan(60);
  expect(choices(rowsOf(['corta'], ['feliz']))).toBeGreaterThan(10);
});
