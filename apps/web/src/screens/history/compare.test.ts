import { expect, test } from 'vitest';
import { compareWords } from './compare';

const played = (word, solvedBy, meanGuesses) => ({ word, playedBy: 4, solvedBy, meanGuesses });

test('words are matched in any order, repeats add up, and a word that a class never had is empty', () => {
  const first = [played('corda', 1, 5), played('piano', 0, null), played('corda', 3, 1)];
  expect(compareWords([first, [played('piano', 4, 3)]])).toEqual([
    {
      word: 'corda',
      cells: [
        { playedBy: 8, solvedBy: 4, meanGuesses: 2 },
        { playedBy: 0, solvedBy: 0, meanGuesses: null },
      ],
    },
    {
      word: 'piano',
      cells: [
        { playedBy: 4, solvedBy: 0, meanGuesses: null },
        { playedBy: 4, solvedBy: 4, meanGuesses: 3 },
      ],
    },
  ]);
});
