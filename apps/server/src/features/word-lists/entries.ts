import { entryChecker, type Language, type ParsedWordList, type SkipReason } from '@letreiro/core';
import { findColumns, rejoinClue, usualWidth } from './columns';
import { isFullHeader } from './headers';
import { isFilled, type Row } from './rows';
import { splitTyped } from './separators';
import { bareWord, readTerm, tidy, wordiness } from './terms';
import { isHeading, splitTop } from './titles';

const SHOWN_LENGTH = 300;

/** The entries of rows that hold one word each. `delimiter` is what the rows were cut at, if text. */
export function readEntries(
  rows: Row[],
  delimiter: string | null,
  language: Language,
): ParsedWordList {
  const list: ParsedWordList = { entries: [], skipped: [] };
  const check = entryChecker(language);

  function skip({ line, text }: Row, reason: SkipReason): void {
    list.skipped.push({ line, text: text.trim().slice(0, SHOWN_LENGTH), reason });
  }

  function add(wordCell: string, clueCell: string): SkipReason | null {
    if (!isFilled(wordCell)) return 'no-word';
    const term = readTerm(bareWord(wordCell), language);
    if ('reason' in term) return wordCell.length > SHOWN_LENGTH ? 'too-long' : term.reason;
    const entry = check(term.word, tidy(clueCell));
    if ('reason' in entry) return entry.reason;
    list.entries.push(entry);
    return null;
  }

  const { titles, header, body } = splitTop(rows);
  for (const title of titles) skip(title, 'title');
  const lists = findColumns(body, header);
  const named = header?.cells.length ?? 0;
  const width = Math.max(named, usualWidth(body));

  for (const { word, clue } of lists) {
    for (const row of body) {
      if (row.text === header?.text && isFullHeader(row.cells)) continue;
      if (isHeading(row)) {
        if (word === lists[0]?.word) skip(row, 'title');
        continue;
      }
      const isProse = clue !== undefined && (delimiter === ',' || delimiter === ';');
      const cells = isProse ? rejoinClue(row.cells, clue, delimiter, width, named) : row.cells;
      let pair = [cells[word] ?? '', cells[clue ?? -1] ?? ''];
      if (lists.length > 1 && !pair.some(isFilled)) continue;
      // A line may be typed differently from the rest: with another separator, or with no clue.
      if (
        lists.length === 1 &&
        wordiness(pair[0] ?? '') === 0 &&
        (row.cells.length === 1 || word === 0)
      ) {
        const retyped = splitTyped(row.cells.length === 1 ? row.cells.join('') : row.text);
        if (wordiness(retyped[0] ?? '') > 0) pair = retyped;
      }
      const reason = add(pair[0] ?? '', pair[1] ?? '');
      if (reason) skip(row, reason);
    }
  }
  return list;
}
