import type { ReactNode } from 'react';
import styles from './Table.module.css';

export interface Column<Line> {
  heading: ReactNode;
  cell: (line: Line) => ReactNode;
  /** A `name` heads its row, and a `figure` is aligned to the right. */
  kind?: 'name' | 'figure' | 'chart';
}

interface Props<Line> {
  label: string;
  lines: readonly Line[];
  /** False stands for a column that is left out. */
  columns: (Column<Line> | false)[];
}

/** A table that scrolls sideways by itself, also from the keyboard, when it is too wide. */
export function Table<Line>({ label, lines, columns }: Props<Line>) {
  const shown = columns.filter((column) => column !== false);
  return (
    <div className={styles.scroller} role="group" aria-label={label} tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {shown.map(({ heading, kind }, column) => (
              <th key={column} scope="col" data-kind={kind}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line, row) => (
            <tr key={row}>
              {shown.map(({ cell, kind }, column) =>
                kind === 'name' ? (
                  <th key={column} scope="row" data-kind={kind}>
                    {cell(line)}
                  </th>
                ) : (
                  <td key={column} data-kind={kind}>
                    {cell(line)}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
