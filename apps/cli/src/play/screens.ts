import { toMarks } from '@letreiro/core';
import { print, type Terminal } from '../terminal/terminal';
import { drawEmptyRow, drawKeyboard, drawRow, drawTile } from '../terminal/tiles';
import { isOver, TRIES, type Puzzle, type Row } from './board';
import { MESSAGES } from './messages';

/** Shows the board as it now stands, and why the last guess was refused if it was. */
export type Screen = (rows: readonly Row[], refusal?: string) => void;

const HOME_AND_CLEAR = '\x1b[H\x1b[J';

function heading({ language, answer }: Puzzle, colour: boolean): string[] {
  const { goal, marks } = MESSAGES[language];
  const legend = toMarks('cpa').map((mark) => `${drawTile('a', mark, colour)} ${marks[mark]}`);
  return [`LETREIRO · ${goal(answer.key.length, TRIES)}`, legend.join('   '), ''];
}

/** For a person: the whole board, redrawn in place. */
export function liveScreen(puzzle: Puzzle, { output, colour }: Terminal): Screen {
  // Scrolling first keeps what was on the screen in the terminal's history.
  output.write('\n'.repeat('rows' in output ? Number(output.rows) : 0));
  const { length } = puzzle.answer.key;
  const margin = ' '.repeat(Math.max(0, 15 - 2 * length));
  return (rows, refusal = '') => {
    const board = Array.from({ length: TRIES }, (_, at) => {
      const row = rows[at];
      return margin + (row ? drawRow(row.word, row.marks, colour) : drawEmptyRow(length));
    });
    const keyboard = drawKeyboard(rows, puzzle.language, colour);
    const lines = [...heading(puzzle, colour), ...board, '', ...keyboard, '', refusal, ''];
    output.write(HOME_AND_CLEAR + lines.join('\n'));
  };
}

/** For a pipe or a file: only what is new, with no cursor movement. */
export function transcript(puzzle: Puzzle, terminal: Terminal): Screen {
  const { colour } = terminal;
  return (rows, refusal) => {
    const row = rows.at(-1);
    if (refusal !== undefined) print(terminal, [refusal]);
    else if (!row) print(terminal, heading(puzzle, colour));
    else {
      const keyboard = isOver(rows) ? [] : ['', ...drawKeyboard(rows, puzzle.language, colour)];
      const tiles = drawRow(row.word, row.marks, colour);
      print(terminal, [`${rows.length}/${TRIES}  ${tiles}`, ...keyboard, '']);
    }
  };
}
