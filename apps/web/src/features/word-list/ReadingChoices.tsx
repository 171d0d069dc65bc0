import { LIST_LAYOUTS, type ListGrid, type ListReading } from '@letreiro/core';
import { useWordListTexts } from '../../texts/word-list';
import { Select } from '../../ui/controls/Field';
import styles from './word-list.module.css';

const USUAL_SEPARATORS = ['any', '\t', ';', ',', ' - ', ':', ' ', 'none'];

interface Props {
  reading: ListReading;
  grid: ListGrid;
  /** The choices that the teacher has made so far. */
  chosen: Partial<ListReading>;
  onChoose: (chosen: Partial<ListReading>) => void;
}

/** The same reading with its word and clue changed round. */
export const swapped = (reading: ListReading): ListReading => ({
  ...reading,
  wordColumn: reading.clueColumn,
  clueColumn: reading.wordColumn,
});

/** What a line holds, with its cells set apart. */
export const textOn = ({ rows }: ListGrid, line: number | undefined): string =>
  rows
    .find((row) => row.line === line)
    ?.cells.filter(Boolean)
    .join(' · ') ?? '';

/** Every choice of a reading. Changing one lets the reader choose again those that depend on it. */
export function ReadingChoices({ reading, grid, chosen, onChoose }: Props) {
  const text = useWordListTexts().choices;
  const { sheet, separator, layout, firstRow, wordColumn, clueColumn } = reading;
  const body = grid.rows.filter(({ line }) => line >= firstRow);
  const width = Math.max(wordColumn, clueColumn, ...body.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, index) => ({
    value: index + 1,
    label: `${index + 1}: ${body.map(({ cells }) => cells[index]).find(Boolean) ?? ''}`,
  }));
  const lines = [...new Set([...grid.rows.map(({ line }) => line), firstRow])];
  const names: Partial<Record<string, string>> = text.separators;
  const pinned = { ...chosen, sheet, separator, layout };

  return (
    <div className={styles.choices}>
      {grid.sheets.length > 1 && (
        <Select
          label={text.sheet}
          value={sheet}
          options={grid.sheets.map((label, index) => ({ value: index + 1, label }))}
          onChange={(sheet) => onChoose({ sheet })}
        />
      )}
      <Select
        label={text.firstRow}
        value={firstRow}
        options={lines.map((line) => ({ value: line, label: `${line}: ${textOn(grid, line)}` }))}
        onChange={(firstRow) => onChoose({ ...pinned, firstRow })}
      />
      <Select
        label={text.wordColumn}
        value={wordColumn}
        options={columns}
        onChange={(column) =>
          onChoose(
            column === clueColumn
              ? swapped(reading)
              : { ...pinned, wordColumn: column, clueColumn },
          )
        }
      />
      <Select
        label={text.clueColumn}
        value={clueColumn}
        options={[
          { value: 0, label: text.noClues },
          ...columns.filter(({ value }) => value !== wordColumn),
        ]}
        onChange={(clueColumn) => onChoose({ ...pinned, wordColumn, clueColumn })}
      />
      {separator !== 'cells' && (
        <Select
          label={text.separator}
          value={separator}
          options={[...new Set([...USUAL_SEPARATORS, ...grid.separators, separator])].map(
            (value) => ({
              value,
              label: names[value] ?? `“${value}”`,
            }),
          )}
          onChange={(separator) => onChoose({ sheet, separator, layout: chosen.layout })}
        />
      )}
      <Select
        label={text.layout}
        value={layout}
        options={LIST_LAYOUTS.map((value) => ({ value, label: text.layouts[value] }))}
        onChange={(layout) => onChoose({ sheet, layout })}
      />
    </div>
  );
}
