import type { Season } from './protocol/clubs';

/** 10 × solved / words, to one decimal. Null for someone who has played no word. */
export const gradeOf = (solved: number, words: number): number | null =>
  words === 0 ? null : Math.round((100 * solved) / words) / 10;

/** A member's grade in each match of a season that counts, with null where they have none. */
export const progressOf = ({ matches }: Pick<Season, 'matches'>, memberId: string) =>
  matches
    .filter(({ leftOut }) => !leftOut)
    .map(({ results }) => {
      const result = results[memberId];
      return result && !result.struck ? gradeOf(result.solved, result.words) : null;
    });
