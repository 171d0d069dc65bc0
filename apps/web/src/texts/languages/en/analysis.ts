import type source from '../pt-BR/analysis';
import { counted, number, plural } from './grammar';

export default {
  thinking: 'Analysing your guesses…',
  queued: 'Many people are asking at once. Your analysis is in the queue…',
  failed: 'The analysis could not be loaded just now.',
  gone: 'This room no longer exists, so there is nothing to analyse.',
  retry: 'Try again',
  skill: 'Skill',
  luck: 'Luck',
  verdict: (skilled, luck) =>
    (skilled ? 'Good guesses' : 'There were better guesses') +
    { bad: '. Luck was against you.', even: '. Your luck was average.', good: '. Luck helped.' }[
      luck
    ],
  ignoredCount: (count) =>
    count === 0
      ? 'You used every hint.'
      : `You ignored ${counted(count, { one: 'hint', other: 'hints' })}.`,
  board: (board) => `Board ${board}`,
  solved: 'Solved!',
  left: (count) => plural(count, { one: '1 word left', other: `${number(count)} words left` }),
  outOf: (count) => `of ${number(count)}`,
  better: 'A better guess:',
  explored: 'You set hints aside to try other letters: a good move.',
  hints: {
    stays: (letter, place) => `You already knew that letter ${place} was ${letter}.`,
    'not-here': (letter, place) => `You already knew that letter ${place} was not ${letter}.`,
    'at-least': (letter, count) =>
      `You already knew that the word had ${plural(count, { one: `the letter ${letter}`, other: `${count} ${letter}s` })}.`,
    'at-most': (letter, count) =>
      count === 0
        ? `You already knew that the word had no ${letter}.`
        : `You already knew that the word had only ${counted(count, { one: letter, other: `${letter}s` })}.`,
  },
  unjudged: {
    'no-guesses': 'You made no guess in this round, so there is nothing to analyse.',
    'no-dictionary':
      'There is no dictionary for words of this length, so skill and luck cannot be judged. Any ignored hints are shown below.',
    'unknown-answer':
      'The answer is not among the words that the analysis knows, so skill and luck cannot be judged. Any ignored hints are shown below.',
  },
  explanation:
    'Skill compares your guess with the best one at that point (100). Luck compares the colours you got with those you might have got (50 is average).',
} satisfies typeof source;
