import { markGuess, plainMarks } from '@letreiro/core';

/** The positions of one letter in a word are the bits of a byte. */
export const LONGEST_WORD = 8;

/** How many patterns there are: a pattern is a row of marks as a number in base 3. */
export const PATTERNS = 3 ** LONGEST_WORD;

/** The pattern of a string of marks. The solver knows keys alone, so near is as good as correct. */
export const toPattern = (marks: string): number =>
  [...plainMarks(marks)].reduceRight((pattern, mark) => pattern * 3 + 'apc'.indexOf(mark), 0);

const spell = (positions: number, filler: string): string =>
  Array.from({ length: LONGEST_WORD }, (_, at) => ((positions >> at) & 1 ? 'x' : filler)).join('');

const shares: (Uint16Array | undefined)[] = [];

/**
 * What a letter at these positions of a guess adds to the pattern, indexed by its positions in the
 * answer. A letter's marks depend on no other letter, so a pattern is the sum of such shares.
 */
export function letterShares(inGuess: number): Uint16Array {
  return (shares[inGuess] ??= Uint16Array.from({ length: 2 ** LONGEST_WORD }, (_, inAnswer) =>
    toPattern(markGuess(spell(inGuess, '?'), spell(inAnswer, '!'))),
  ));
}
