import { toMarks, type OwnRow, type PlayedRound } from '@letreiro/core';

const SYMBOLS = { c: '🟩', n: '🔷', p: '🟡', a: '⬛' };
/** A longer match shares its scores alone, so that the message stays short. */
const MOST_GRIDS = 3;

/** Rows as coloured symbols, with boards side by side. */
function grid(rows: readonly OwnRow[]): string[] {
  const blank = '⬜'.repeat(rows[0]?.marks[0]?.length ?? 0);
  const draw = (marks: string) =>
    toMarks(marks)
      .map((mark) => SYMBOLS[mark])
      .join('') || blank;
  return rows.map(({ marks }) => marks.map(draw).join(' '));
}

interface Match {
  heading: string;
  history: readonly PlayedRound[];
  tries: number;
  link: string;
}

/** A match to paste into a chat. It holds no letter of any guess or answer, and no room code. */
export function shareText({ heading, history, tries, link }: Match): string {
  const score = ({ result }: PlayedRound) => `${result.solved ? result.guesses : 'X'}/${tries}`;
  const rounds =
    history.length > MOST_GRIDS
      ? [history.map(score).join(' ')]
      : history.map((played) => [score(played), ...grid(played.rows)].join('\n'));
  return [heading, ...rounds, link].filter(Boolean).join('\n\n');
}
