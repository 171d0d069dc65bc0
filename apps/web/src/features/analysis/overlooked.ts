import { GOOD_SKILL, type Hint, type RowAnalysis, type RowHints } from '@letreiro/core';

/** The hints that a guess ignored to its cost. A good guess may set them aside to try new letters. */
export const overlooked = (row: RowHints | RowAnalysis): Hint[] =>
  'skill' in row && row.skill >= GOOD_SKILL ? [] : row.ignored;
