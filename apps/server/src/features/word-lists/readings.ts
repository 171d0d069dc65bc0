import { LIST_LAYOUTS, type Doubt, type ListLayout, type ListReading } from '@letreiro/core';
import { columnChoices, type ColumnChoice } from './columns';
import type { Evidence } from './evidence';
import { isFilled, share, type Grid, type Row } from './grid';
import { isFullHeader } from './headers';
import { separatorsOf } from './separators';
import { pairOf, tableOf, type Table } from './table';
import { bareWord, countWords } from './terms';

/** One way to read a grid, with the evidence for it. */
interface Candidate {
  reading: ListReading;
  score: number;
  words: Set<string>;
  /** How many rows lie above the entries, down to a header. */
  headRows: number;
  /** What is unsure within this reading. */
  doubts: Doubt[];
}

const SAMPLE = { sheets: 20, rows: 100, characters: 1000, cells: 200 };
/** A rival with this part of the best score is worth a question. */
const CLOSE = 0.75;

const sampleOf = (grid: Grid): Grid => ({
  ...grid,
  rows: grid.rows.slice(0, SAMPLE.rows).map((row) => ({
    ...row,
    text: row.text.slice(0, SAMPLE.characters),
    cells: row.cells.slice(0, SAMPLE.cells).map((cell) => cell.slice(0, SAMPLE.characters)),
  })),
});

/** The layouts that make sense with a separator. */
function layoutsFor(separator: string): readonly ListLayout[] {
  if (separator === 'none') return ['clue-below'];
  if (separator === 'any') return ['rows', 'wrapped'];
  if (separator === ' ' || separator === 'numbers') return ['words'];
  return LIST_LAYOUTS.filter((layout) => layout !== 'wrapped' && layout !== 'clue-below');
}

/** "gato, rato, pato" is a poor word and clue, and "Animais: gato, rato, boi, pato" a doubtful one. */
function fitAsEntry(row: Row, clue: string, { wordiness }: Evidence): number {
  const isEnumeration = (text: string, shortest: number, singles: number) => {
    const items = text.split(/[,;\t|/•]| - | {2}/).filter(isFilled);
    return (
      items.length >= shortest &&
      items.every((item) => wordiness(item) > 0.5) &&
      share(items, (item) => countWords(item) === 1) >= singles
    );
  };
  return isEnumeration(row.text, 3, 0.7) ? 0.6 : isEnumeration(clue, 4, 1) ? 0.7 : 1;
}

/** How well the lines are explained: each counts up to 1, by how good the words on it are. */
function weigh(table: Table, columns: ColumnChoice, evidence: Evidence) {
  const words = new Set<string>();
  const values = new Map<Row, number>();
  for (const row of table.body) {
    const { word, clue } = pairOf(table, row, columns);
    const spelling = bareWord(word).toLowerCase();
    const value = words.has(spelling) ? 0 : evidence.wordiness(word);
    if (value > 0) words.add(spelling);
    values.set(row, value * (table.header ? 1 : fitAsEntry(row, clue, evidence)));
  }
  const byLine = new Map<number, number[]>();
  for (const row of table.rows) {
    for (const line of row.lines)
      byLine.set(line, [...(byLine.get(line) ?? []), values.get(row) ?? NaN]);
  }
  let total = 0;
  for (const all of byLine.values()) {
    const entries = all.filter((value) => !Number.isNaN(value));
    const mean = entries.reduce((sum, value) => sum + value, 0) / entries.length;
    // A title is half explained. Words that share a line must all be good, or it is a sentence.
    total += entries.length === 0 ? 0.5 : entries.length === 1 ? mean : mean ** 2;
  }
  const byHeader = isFullHeader(table.labels) ? 2 + 0.2 * table.labels.filter(Boolean).length : 1;
  return { words, score: total * byHeader * (table.odds || 0.01) * columns.odds };
}

function doubtsOf({ doubtful, body, rows }: Table, { otherClueColumn }: ColumnChoice): Doubt[] {
  const doubts: Doubt[] = [];
  if (doubtful) {
    const other = body[0] === doubtful ? rows[rows.indexOf(doubtful) + 1] : doubtful;
    doubts.push({ code: 'first-row', line: doubtful.line, instead: { firstRow: other?.line } });
  }
  if (otherClueColumn)
    doubts.push({ code: 'clue-column', instead: { clueColumn: otherClueColumn } });
  return doubts;
}

/** Every reading of a grid that the choices allow, the best first. */
function candidatesOf(grid: Grid, sheet: number, chosen: Partial<ListReading>, evidence: Evidence) {
  const separators =
    chosen.separator && !grid.isCut
      ? [{ separator: chosen.separator, odds: 1 }]
      : separatorsOf(grid);
  const isFree = !chosen.separator && !grid.isCut;
  const candidates: Candidate[] = [];
  for (const { separator, odds } of separators) {
    const fitting = layoutsFor(separator);
    if (chosen.layout && isFree && separator !== 'any' && !fitting.includes(chosen.layout))
      continue;
    const layouts = chosen.layout
      ? [chosen.layout]
      : new Set(isFree ? fitting : ['rows' as const, ...fitting]);
    for (const layout of layouts) {
      const table = tableOf(grid, { separator, layout, firstRow: chosen.firstRow }, evidence);
      if (table.odds === 0 && !chosen.layout) continue;
      const firstRow =
        chosen.firstRow ?? table.rows[table.start]?.line ?? (table.rows.at(-1)?.line ?? 0) + 1;
      for (const columns of columnChoices(table, chosen)) {
        const { wordColumn, clueColumn } = columns;
        const { words, score } = weigh(table, columns, evidence);
        candidates.push({
          reading: { sheet, separator, layout, firstRow, wordColumn, clueColumn },
          score: score * odds,
          words,
          headRows: table.header ? table.start : 0,
          doubts: doubtsOf(table, columns),
        });
      }
    }
  }
  return candidates.sort((a, b) => b.score - a.score);
}

/** The doubt that a close reading raises, if it gives quite other words. */
function rivalry(best: Candidate, others: Candidate[]): Doubt[] {
  const isDifferent = ({ words, reading }: Candidate) => {
    const shared = [...words].filter((word) => best.words.has(word)).length;
    const overlap = shared / Math.max(words.size, best.words.size);
    // One word that was taken for the end of a clue is enough.
    return best.reading.layout === 'wrapped' && reading.layout === 'rows'
      ? shared < words.size
      : overlap < 0.7;
  };
  const rival = others.find((other) => other.score > CLOSE * best.score && isDifferent(other));
  if (!rival) return [];
  const { separator, layout, wordColumn, clueColumn } = rival.reading;
  const code =
    layout !== best.reading.layout
      ? 'layout'
      : wordColumn !== best.reading.wordColumn
        ? 'word-column'
        : 'separator';
  return [{ code, instead: { separator, layout, wordColumn, clueColumn } }];
}

/** The second step: the reading with the best evidence, among those that the choices allow. */
export function chooseReading(grids: Grid[], chosen: Partial<ListReading>, evidence: Evidence) {
  const [first, second] = grids
    .map((grid, index) => ({ grid, sheet: index + 1 }))
    .filter(({ grid, sheet }) => (chosen.sheet ? sheet === chosen.sheet : grid.rows.length > 0))
    .slice(0, SAMPLE.sheets)
    .flatMap(({ grid, sheet }) => {
      const sample = sampleOf(grid);
      const [best, ...others] = candidatesOf(sample, sheet, chosen, evidence);
      if (!best) return [];
      // A long sheet is no likelier than a short one, and an earlier one is a little likelier.
      // Its heading, which `weigh` counts as half, does not speak against it.
      const rows = sample.rows.length - best.headRows / 2;
      const worth = (best.score / Math.max(3, rows)) * (1 + 0.2 / sheet);
      return {
        best,
        others,
        worth,
        separators: separatorsOf(sample).map(({ separator }) => separator),
      };
    })
    .sort((a, b) => b.worth - a.worth);
  if (!first) return null;
  const { best, others, separators } = first;
  const doubts = [...rivalry(best, others), ...best.doubts];
  // A header makes a sheet likelier, but another that is a good list is still worth a question.
  if (second && second.worth > CLOSE * Math.min(1, first.worth))
    doubts.unshift({ code: 'sheet', instead: { sheet: second.best.reading.sheet } });
  return { reading: best.reading, doubts, separators };
}
