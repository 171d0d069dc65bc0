import type { RoomInfo } from '@letreiro/core';

/** The revealed answers one by one, whether they come from boards, groups or a sprint. */
export const revealedAnswers = ({ reveal }: RoomInfo) =>
  reveal.flatMap(({ answers, clues, pictures, solvedBy, playedBy }) =>
    answers.map((word, board) => ({
      word,
      clue: clues.length === answers.length ? clues[board] : undefined,
      picture: pictures?.length === answers.length ? pictures[board] : undefined,
      // The count is of those who solved every board, so it says nothing of one among several.
      tally: answers.length === 1 ? { solvedBy, playedBy } : undefined,
    })),
  );

/** The width of a text on flaps, in ems. */
export const flapWidth = (text: string): number => 1.16 * [...text].length + 0.4;
