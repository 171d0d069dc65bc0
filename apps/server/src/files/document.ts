import { walk, type Parts } from './office';

const CHARACTERS: Partial<Record<string, string>> = {
  tab: '\t',
  br: '\n',
  cr: '\n',
  noBreakHyphen: '-',
};

/** A Word document as it would be pasted: a line for each paragraph or table row, with tabs between cells. */
export function readDocument(parts: Parts): string {
  const pieces: string[] = [];
  let cellDepth = 0;
  let cellsInRow = 0;
  const write = (text: string) => pieces.push(cellDepth > 0 ? text.replace(/\s/g, ' ') : text);
  walk(parts.get('word/document.xml'), {
    open(name, attributes, parent) {
      if (parent === 'r') write(CHARACTERS[name] ?? '');
      // Word draws a list's numbers and bullets without storing them. Number 0 switches them off.
      if (name === 'numId' && attributes['w:val'] !== '0' && cellDepth === 0) write('• ');
      if (name === 'tr' && cellDepth === 0) cellsInRow = 0;
      if (name === 'tc' && cellDepth++ === 0 && cellsInRow++ > 0) pieces.push('\t');
    },
    text(text, parent) {
      if (parent === 't') write(text);
    },
    close(name) {
      if (name === 'tc') cellDepth--;
      if (name === 'p' || name === 'tr') write('\n');
    },
  });
  return pieces.join('').replace(/ (?=[\t\n])/g, '');
}
