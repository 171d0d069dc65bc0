import { isSolved, plainMarks } from '../marks';
import type { PublicSettings } from '../settings';
import { respell } from '../spelling/respell';
import type { BotMove } from './bot-moves';
import type { Lexicon } from './context';

/** The boards that a bot has yet to solve, each with its own marks. */
const openBoards = ({ rows }: BotMove) =>
  (rows[0]?.marks ?? [])
    .map((_, board) => rows.map((row) => ({ ...row, marks: row.marks[board] ?? '' })))
    .filter((board) => !board.some(({ marks }) => isSolved(marks)));

const isSpeltOut = ({ marks }: { marks: string }): boolean => isSolved(plainMarks(marks));

/** The key of a word that a bot has found but for its accents, which leaves the solver nothing to do. */
export const nearlySolved = (move: BotMove): string | undefined =>
  openBoards(move).flat().find(isSpeltOut)?.key;

/** What a bot types for a key: where accents count, the dictionary's, mended by its own marks. */
export function botSpelling(
  key: string,
  move: BotMove,
  { language, accents }: PublicSettings,
  lexicon: Pick<Lexicon, 'spelling'>,
): string | null {
  if (accents !== 'count') return key;
  const boards = openBoards(move);
  const board = boards.find((rows) => rows.some(isSpeltOut)) ?? boards[0] ?? [];
  return respell(lexicon.spelling(key, language) ?? key, board, language);
}
