import { caesarShift } from '../../cipher';
import { gapsOf } from '../../letters';
import type { Prompt } from '../../views/view';
import type { Puzzle } from '../events';
import type { Match } from '../state';

/** What the players of a puzzle may know about it. */
export function promptFor({ answers, keys, clues, shift }: Puzzle, match: Match): Prompt {
  return {
    length: keys[0]?.length ?? 0,
    gaps: gapsOf(answers[0] ?? ''),
    clues: shift === undefined ? clues : clues.map((clue) => caesarShift(clue, shift)),
    cipherKey: match.round.cipherKeyShown ? shift : undefined,
  };
}
