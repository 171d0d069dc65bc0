import { createInterface } from 'node:readline';
import { definitionUrl } from '@letreiro/core';
import { refusalLine } from '../terminal/printable';
import { prompter } from '../terminal/prompt';
import { print, type Terminal } from '../terminal/terminal';
import { isOver, isWon, judge, TRIES, type Puzzle, type Row } from './board';
import type { PlayOptions } from './flags';
import { MESSAGES } from './messages';
import { setPuzzle } from './puzzle';
import { liveScreen, transcript } from './screens';

function ending({ language, answer }: Puzzle, rows: readonly Row[]): string[] {
  const { won, lost, left } = MESSAGES[language];
  if (!isOver(rows)) return ['', left];
  const word = answer.spelling.toUpperCase();
  return [
    isWon(rows) ? won(word, rows.length, TRIES) : lost(word),
    definitionUrl(answer.spelling, language),
  ];
}

/** Plays one game, a guess per line of input. */
export async function play(options: PlayOptions, terminal: Terminal): Promise<void> {
  const puzzle = await setPuzzle(options, terminal);
  const { input, output, interactive } = terminal;
  const { refusals } = MESSAGES[puzzle.language];
  const screen = (interactive ? liveScreen : transcript)(puzzle, terminal);
  const lines = createInterface({
    input,
    output: interactive ? output : undefined,
    terminal: interactive,
  });
  const prompt = prompter(lines);
  const rows: Row[] = [];

  const show = (refusal?: string) => {
    screen(rows, refusal);
    lines.setPrompt(`${rows.length + 1}/${TRIES} › `);
    if (interactive && !isOver(rows)) prompt();
  };

  show();
  for await (const line of lines) {
    const text = line.trim();
    if (text === '') {
      if (interactive) show();
      continue;
    }
    const outcome = judge(puzzle, rows, text);
    if (typeof outcome === 'string') {
      show(refusalLine(text, refusals[outcome](puzzle.answer.key.length)));
      continue;
    }
    rows.push(outcome);
    show();
    if (isOver(rows)) break;
  }
  lines.close();
  // A pipe that its writer keeps open would otherwise keep the process alive.
  input.destroy();
  print(terminal, ending(puzzle, rows));
}
