import { caesarShift } from '../../cipher';
import { gapsOf } from '../../letters';
import type { Prompt } from '../../views/view';
import type { Puzzle } from '../events';
import { givenLetters } from '../given-letters';
import type { Match } from '../state';

/** What the players of a puzzle may know about it, with the letters at the places `shown`. */
export function promptFor(puzzle: Puzzle, match: Match, shown?: readonly number[]): Prompt {
  const { answers, keys, clues, pictures, shift } = puzzle;
  const { cipherKeyShown } = match.round;
  return {
    length: keys[0]?.length ?? 0,
    gaps: gapsOf(answers[0] ?? ''),
    clues: shift === undefined ? clues : clues.map((clue) => caesarShift(clue, shift)),
    cipherKey: cipherKeyShown ? shift : undefined,
    // A picture cannot be ciphered, so it waits for the key.
    pictures: shift === undefined || cipherKeyShown ? pictures : undefined,
    letters: givenLetters(puzzle, match.setup.settings, shown),
  };
}
