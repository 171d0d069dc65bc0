import type { WordListEntry } from '@letreiro/core';

/** Excel would take these for a formula, a number or a date. */
const NOT_PLAIN_TEXT = /^[=+\-@\d]/;

/** A leading tab keeps a cell text, and unlike an apostrophe is dropped when the list is read back. */
const toCell = (text: string): string =>
  `"${NOT_PLAIN_TEXT.test(text) ? '\t' : ''}${text.replaceAll('"', '""')}"`;

/** A list as UTF-16 with tabs, which Excel splits into columns whatever its regional separator. */
export function toCsv(entries: readonly WordListEntry[], header: readonly string[]): Blob {
  const rows = entries.map(({ word, clue, picture = '' }) => [
    toCell(word),
    clue ? toCell(clue) : '',
    picture,
  ]);
  const width = entries.some(({ picture }) => picture) ? 3 : 2;
  const lines = [header, ...rows].map((cells) => `${cells.slice(0, width).join('\t')}\r\n`);
  const text = `\ufeff${lines.join('')}`;
  const units = Uint16Array.from(text.split(''), (unit) => unit.charCodeAt(0));
  return new Blob([units], { type: 'text/csv;charset=utf-16le' });
}
