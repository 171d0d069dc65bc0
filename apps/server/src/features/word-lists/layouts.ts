import type { ListLayout } from '@letreiro/core';
import type { Evidence } from './evidence';
import { filledCells, isFilled, MAX_ROWS, merged, share, type Row } from './grid';
import { FUNCTION_WORDS } from './function-words';
import { isFullHeader, labelOf, labelsOf, MOST_COLUMNS } from './headers';
import { rightAnswer } from './quiz';
import { isTyped, splitTyped } from './separators';
import { bareWord, countWords, hasMarker, withoutMarker } from './terms';

/** A grid rearranged with one entry in each row, and how well its shape fits the layout. */
interface Arranged {
  rows: Row[];
  /** About 1 for a good fit, and 0 when nothing speaks for the layout. */
  odds: number;
  /** How many entries lie beyond `MAX_ROWS`. */
  unread?: number;
}

type Layout = (rows: Row[], evidence: Evidence) => Arranged;

/** A line of a page holds more than this before it breaks. */
const SHORTEST_WRAPPED_LINE = 30;
const mean = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0) / (numbers.length || 1);
const startsLower = (text: string) => /^\s*\p{Ll}/u.test(text);
const startsUpper = (text: string) => /^\p{Lu}/u.test(bareWord(text));
/** "bicho-" at the end of a line and "preguiça" on the next are one word. */
const joinLines = (texts: string[]) =>
  texts
    .map((text) => text.trim())
    .join('\n')
    .replace(/(?<=\p{L}-)\n/gu, '');

/** The rows in runs, each with the rows that carry on from it. */
function runsOf(rows: Row[], continues: (row: Row, run: [Row, ...Row[]], next?: Row) => boolean) {
  const runs: [Row, ...Row[]][] = [];
  rows.forEach((row, index) => {
    const run = runs.at(-1);
    if (run && run.length < 20 && continues(row, run, rows[index + 1])) run.push(row);
    else runs.push([row]);
  });
  return runs;
}

const wrapped: Layout = (rows, { language }) => {
  const runs = runsOf(rows, (row, run) => {
    const [first, last = first] = [run[0], run.at(-1)];
    if (row.line !== last.line + 1 || hasMarker(row.text)) return false;
    if (/\p{L}-\s*$/u.test(last.text.slice(-20))) return startsLower(row.text);
    if (!isTyped(first.text) || isTyped(row.text) || last.text.length < SHORTEST_WRAPPED_LINE)
      return false;
    const lastWord = last.text.slice(-20).trim().split(' ').at(-1) ?? '';
    const isUnfinished = FUNCTION_WORDS[language].has(lastWord) || lastWord.endsWith(',');
    return (
      isUnfinished || hasMarker(first.text) || (startsUpper(first.text) && startsLower(row.text))
    );
  });
  return {
    rows: runs.map(([first, ...others]) =>
      others.length === 0
        ? first
        : {
            ...merged(
              first,
              others,
              splitTyped(joinLines([first, ...others].map(({ text }) => text))),
            ),
            isLoose: true,
          },
    ),
    odds: runs.length < rows.length ? 1.15 : 0,
  };
};

/** "Dica: prende a planta" as its label and the rest. */
function labelled({ text }: Row) {
  const [, name = '', rest = ''] =
    /^([^:\t]{1,30})[:\t]\**\s*(\S.*)/s.exec(withoutMarker(text)) ?? [];
  const named = /^(?:r|resp)\.?$/i.test(name) ? 'word' : labelOf(name);
  const label = named === 'key' ? 'word' : named;
  return label === 'word' || label === 'clue' ? { label, rest } : { label: null, rest: text };
}

const isAnswer = (row: Row) => labelled(row).label === 'word';
const isOption = ({ text }: Row) => /^\s*\(?[a-f][).]\s/i.test(text);

/** A typed quiz: a question, perhaps its options, and then "Resposta: b". */
function questions(rows: Row[]): Row[] {
  return runsOf(rows, (_, run) => !run.some(isAnswer)).flatMap((run) => {
    const answer = run.find(isAnswer);
    const asked = run.filter((row) => row !== answer && !isOption(row));
    const first = asked.findLast(({ text }) => hasMarker(text)) ?? asked.at(-1);
    if (!answer || !first) return run;
    const start = run.indexOf(first);
    const options = run.filter(isOption).map(({ text }) => text);
    const question = joinLines(asked.slice(asked.indexOf(first)).map((row) => labelled(row).rest));
    const cells = [rightAnswer(labelled(answer).rest, options), withoutMarker(question)];
    return [...run.slice(0, start), merged(first, run.slice(start + 1), cells)];
  });
}

const clueBelow: Layout = (rows, { wordiness }) => {
  const answers = rows.filter(isAnswer);
  if (answers.length > 1 && answers.length <= rows.length / 2 && answers.at(-1) === rows.at(-1))
    return { rows: questions(rows), odds: 1.4 };
  const isOpening = (row: Row) =>
    isAnswer(row) || (hasMarker(row.text) && labelled(row).label === null);
  const openings = rows.filter(isOpening).length;
  const isSignposted = openings > 1 && openings < 0.7 * rows.length;
  const isWord = (row?: Row) => row !== undefined && wordiness(row.text) >= 0.4;
  const runs = runsOf(rows, (row, run, next) => {
    if (isSignposted) return isOpening(run[0]) && !isOpening(row);
    // A word with a clue under it opens an entry, and leaves the line above as a title.
    return isWord(run[0]) && (!isWord(row) || (run.length === 1 && (!next || isWord(next))));
  });
  const entries = runs.map(([first, ...others]) =>
    merged(first, others, [
      labelled(first).rest,
      joinLines(others.map((row) => labelled(row).rest)),
    ]),
  );
  const fit = ({ cells: [word = '', clue = ''] }: Row) => {
    if (isSignposted && clue) return 1.4;
    if (countWords(clue) < 2) return 0.3;
    if (startsUpper(word) && startsLower(clue) && !isTyped(clue)) return 1.3;
    return (
      1 - 0.6 * Math.max(wordiness(clue), isTyped(clue) ? wordiness(splitTyped(clue)[0] ?? '') : 0)
    );
  };
  const clued = runs.filter((run) => run.length > 1).length;
  return { rows: entries, odds: clued > 1 ? mean(entries.map(fit)) : 0 };
};

/** The cells of a line such as "Animais: gato, rato e pato": what introduces it, and its words. */
function runningWords(row: Row) {
  const items = filledCells(row);
  const arePairs = items.length > 1 && items.every((item) => splitTyped(item).length > 1);
  if (items.length < 2 || arePairs) return { lead: '', items, arePairs };
  const [, lead = '', first = ''] = /^([^:]*:)?(.*)$/s.exec(items[0] ?? '') ?? [];
  const last = (items.at(-1) ?? '').split(/(?:^|\s)(?:e|y|and|&)\s/);
  return { lead, items: [first, ...items.slice(1, -1), ...last].filter(isFilled), arePairs };
}

function oddsOfWords(lines: (ReturnType<typeof runningWords> & { row: Row })[]): number {
  const wide = lines.filter(({ items }) => items.length > 1);
  if (wide.length === 0) return 0;
  if (wide.every(({ arePairs }) => arePairs)) return wide.length === 1 ? 1.3 : 0.8;
  const widths = wide.map(({ items }) => items.length).sort((a, b) => a - b);
  const width = widths[Math.floor(widths.length / 2)] ?? 0;
  const isProse = wide.every(({ row }) => /[,;] /.test(row.text));
  const singles = share(
    wide.flatMap(({ items }) => items).slice(0, 500),
    (item) => countWords(bareWord(item)) === 1,
  );
  // "Vertebrados: peixes, aves" is as likely a word and its clue.
  const isIntroduced = wide.some(({ lead }) => lead && labelOf(lead) !== 'word');
  const isTable = wide.length > 1 && widths[0] === widths.at(-1);
  const byShape = (): number => {
    if (isIntroduced) return wide.length === 1 ? 0.7 : 0.5;
    if (width === 2) return lines.length === 1 && isProse ? 1.1 : 0.45;
    return isTable ? (width > 3 ? 0.8 : 0.55) + (isProse ? 0.3 : 0) : 1.3;
  };
  return byShape() * Math.min(1, singles / 0.7);
}

const words: Layout = (rows) => {
  const lines = rows.map((row) => ({ row, ...runningWords(row) }));
  const entries: Row[] = [];
  let unread = 0;
  for (const { row, lead, items, arePairs } of lines) {
    for (const text of [lead, ...items].filter(isFilled)) {
      if (entries.length === MAX_ROWS) unread++;
      else entries.push({ ...row, text, cells: arePairs ? splitTyped(text) : [text] });
    }
    if (items.length === 0) entries.push(row);
  }
  return { rows: entries, odds: oddsOfWords(lines), unread };
};

const part = (row: Row, cells: string[]): Row => ({
  ...row,
  text: cells.filter(isFilled).join('\t'),
  cells,
});

const columns: Layout = (rows, { language }) => {
  const table = rows.filter((row) => filledCells(row).length > 1).slice(0, MOST_COLUMNS);
  const [first, ...others] = table;
  if (!first) return { rows, odds: 0 };
  const whole = merged(first, others, []);
  const width = Math.max(...table.map(({ cells }) => cells.length));
  const turned = Array.from({ length: Math.min(width, MAX_ROWS) }, (_, column) =>
    part(
      whole,
      table.map(({ cells }) => cells[column] ?? ''),
    ),
  ).filter(({ text }) => text !== '');
  const labels = labelsOf(turned[0]?.cells ?? [], language);
  const isHeaded =
    isFullHeader(labels) &&
    labels.every(Boolean) &&
    width > 2 &&
    !isFullHeader(labelsOf(first.cells, language));
  const rest = rows.filter((row) => !table.includes(row));
  return {
    rows: [...rest, ...turned].sort((a, b) => a.line - b.line),
    odds: isHeaded ? 1 : 0,
    unread: Math.max(0, width - MAX_ROWS),
  };
};

const sideBySide: Layout = (rows, { language }) => {
  const labelled = rows.slice(0, 20).map(({ cells }) => labelsOf(cells, language));
  const header = labelled.findIndex(isFullHeader);
  const labels = labelled[header] ?? [];
  const wordColumns = labels.flatMap((label, column) => (label === 'word' ? column : []));
  const clues = labels.filter((label) => label === 'clue').length;
  if (wordColumns.length < 2 || clues !== wordColumns.length) return { rows, odds: 0 };
  const starts = wordColumns.map((column) => column - (wordColumns[0] ?? 0));
  const lists = starts.flatMap((start, index) =>
    rows
      .slice(index === 0 ? header : header + 1)
      .map((row) => part(row, row.cells.slice(start, starts[index + 1]))),
  );
  const all = [...rows.slice(0, header), ...lists.filter(({ text }) => text !== '')];
  return { rows: all, odds: 2 };
};

/** Each way in which a grid can hold a list. */
export const LAYOUTS: Record<ListLayout, Layout> = {
  rows: (rows) => ({ rows, odds: 1 }),
  wrapped,
  'clue-below': clueBelow,
  words,
  columns,
  'side-by-side': sideBySide,
};
