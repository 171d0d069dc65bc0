import {
  keyboardRows,
  keyMarks,
  lettersOf,
  toMarks,
  type Language,
  type Mark,
  type MarkedGuess,
} from '@letreiro/core';

/** Each mark has a shape as well as a colour, so a pipe or a colour-blind player loses nothing. */
const LOOKS: Record<Mark, { left: string; right: string; small: string; colours: string }> = {
  c: { left: '[', right: ']', small: '■', colours: '1;38;5;231;48;5;28' },
  n: { left: '<', right: '>', small: '^', colours: '1;38;5;16;48;5;117' },
  p: { left: '(', right: ')', small: 'o', colours: '1;38;5;16;48;5;214' },
  a: { left: ' ', right: ' ', small: '·', colours: '38;5;253;48;5;239' },
};

const paint = (text: string, mark: Mark, colour: boolean): string =>
  colour ? `\x1b[${LOOKS[mark].colours}m${text}\x1b[0m` : text;

/** One letter with its mark, three columns wide. */
export function drawTile(letter: string, mark: Mark, colour: boolean): string {
  const { left, right } = LOOKS[mark];
  return paint(left + letter.toUpperCase() + right, mark, colour);
}

/** An opponent's row: marks without letters, one column each. */
export const drawMarks = (marks: string, colour: boolean): string =>
  toMarks(marks)
    .map((mark) => paint(LOOKS[mark].small, mark, colour))
    .join('');

/** A row of tiles. */
export function drawRow(word: string, marks: string, colour: boolean): string {
  const letters = lettersOf(word);
  return toMarks(marks)
    .map((mark, at) => drawTile(letters[at] ?? '·', mark, colour))
    .join(' ');
}

/** A row that has not been played. */
export const drawEmptyRow = (length: number): string =>
  Array.from({ length }, () => ' _ ').join(' ');

/** The keyboard with each letter's best mark. A letter known to be absent becomes a dot. */
export function drawKeyboard(
  rows: readonly MarkedGuess[],
  language: Language,
  colour: boolean,
): string[] {
  const marks = keyMarks(rows);
  const drawKey = (letter: string): string => {
    const mark = marks.get(letter);
    if (!mark) return ` ${letter.toUpperCase()} `;
    return drawTile(mark === 'a' ? '·' : letter, mark, colour);
  };
  return keyboardRows(language).map(
    (keys, row) => ' '.repeat(row * row) + [...keys].map(drawKey).join(''),
  );
}
