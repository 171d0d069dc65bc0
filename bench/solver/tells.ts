// How much hard bots tell of the answer to someone who sees only their marks.
import { LANGUAGES, markGuess, type Language } from '@letreiro/core';
import { builtInWords } from '@letreiro/dictionary';
import type { PlayedRow } from '../../packages/solver/src';
import { choicesOf } from '../../packages/solver/src/bot';
import { Vocabulary } from '../../packages/solver/src/vocabulary';
import { answerKeys, rowsOf, seededRandom } from '../../packages/solver/test/rounds';

const BOTS = 3;
const ROUNDS = 100;

/**
 * Watches three hard bots play two rows each, seeing marks alone but knowing the answer list and
 * exactly how they choose. Gives the share of rounds in which only one answer could have made those
 * marks, and the share in which the likeliest answer is the right one.
 */
function watchHardBots(language: Language, length: number, rounds: number) {
  const words = new Vocabulary(language, length, builtInWords(language, length));
  const random = seededRandom(1);
  const pick = (keys: readonly string[]) => keys[Math.floor(random() * keys.length)] ?? '';
  const choices = (rows: PlayedRow[]) =>
    choicesOf(words, { strictness: 'free', rows }, 'hard', random);
  const openers = choices([]);

  const known = new Map<string, readonly string[]>();
  function seconds(opener: string, answer: string): readonly string[] {
    if (opener === answer) return [answer];
    const position = opener + markGuess(opener, answer);
    if (!known.has(position)) known.set(position, choices(rowsOf([opener], [answer])));
    return known.get(position) ?? [];
  }

  const openersByMarks = new Map(
    words.everyday.keys.map((answer) => {
      const groups: Record<string, string[]> = {};
      for (const opener of openers) (groups[markGuess(opener, answer)] ??= []).push(opener);
      return [answer, groups];
    }),
  );

  function likelihood(answer: string, [first = '', second]: string[]): number {
    let sum = 0;
    for (const opener of openersByMarks.get(answer)?.[first] ?? []) {
      const keys = seconds(opener, answer);
      sum += keys.filter((key) => markGuess(key, answer) === second).length / keys.length;
    }
    return sum;
  }

  let [certain, likeliest] = [0, 0];
  const answers = answerKeys(language, length, rounds);
  for (const answer of answers) {
    let odds = words.everyday.keys.map((key) => ({ key, weight: 1 }));
    for (let bot = 0; bot < BOTS; bot++) {
      const opener = pick(openers);
      const seen = [opener, pick(seconds(opener, answer))].map((key) => markGuess(key, answer));
      odds = odds
        .map(({ key, weight }) => ({ key, weight: weight * likelihood(key, seen) }))
        .filter(({ weight }) => weight > 0);
    }
    if (odds.length === 1) certain++;
    if (odds.sort((a, b) => b.weight - a.weight)[0]?.key === answer) likeliest++;
  }
  return { certain: certain / answers.length, likeliest: likeliest / answers.length };
}

const language = LANGUAGES.find((tag) => tag === process.argv[2]) ?? 'pt-BR';
console.log(language, watchHardBots(language, 5, ROUNDS));
