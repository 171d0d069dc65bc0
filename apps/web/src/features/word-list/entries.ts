import {
  comparedLetters,
  entryChecker,
  isPicture,
  toListedWord,
  toSpelling,
  type Language,
  type SkippedLine,
  type SkipReason,
  type WordListEntry,
} from '@letreiro/core';
import { isRecord } from '../../platform/store';

/** What tells a list's words apart. A list outlives a lesson's settings, so its accents always count. */
export const listKey = (word: string, language: Language): string | null =>
  comparedLetters(word, { language, accents: 'count' });

const isBlank = ({ word, clue = '' }: WordListEntry): boolean => (word + clue).trim() === '';

/** The entries as a room or a file gets them: no blank rows, and no spaces around anything. */
export const filledEntries = (entries: readonly WordListEntry[]): WordListEntry[] =>
  entries
    .filter((entry) => !isBlank(entry))
    .map(({ word, clue, picture }) =>
      toListedWord({ word: toSpelling(word), clue: clue?.trim(), picture }),
    );

/** Why each row cannot be played as it stands, or null. A blank row is no problem. */
export function problemsOf(
  entries: readonly WordListEntry[],
  language: Language,
): (SkipReason | null)[] {
  const check = entryChecker(language, 'count');
  return entries.map((entry) => {
    if (isBlank(entry)) return null;
    const checked = check(entry.word, entry.clue?.trim());
    return 'reason' in checked ? checked.reason : null;
  });
}

/** Adds entries to a list. One that it has already, with nothing new in its clue, is not repeated. */
export function withEntries(
  entries: readonly WordListEntry[],
  added: readonly WordListEntry[],
  language: Language,
): WordListEntry[] {
  const merged = entries.filter((entry) => !isBlank(entry));
  const places = new Map(merged.map(({ word }, index) => [listKey(word, language), index]));
  for (const entry of added) {
    const place = places.get(listKey(entry.word, language)) ?? merged.length;
    const clue = merged[place]?.clue;
    if (!clue) merged[place] = { ...merged[place], ...entry };
    // Two clues for one word are the teacher's to choose between.
    else if (entry.clue && entry.clue !== clue) merged.push(entry);
  }
  return merged;
}

/** A list without what one import brought to it. Rows that were edited since are no longer the import's. */
export function withoutImport(
  entries: readonly WordListEntry[],
  { before, after }: { before: WordListEntry[]; after: WordListEntry[] },
  language: Language,
): WordListEntry[] {
  const asText = (entry: WordListEntry) => JSON.stringify(filledEntries([entry]));
  const [old, imported] = [new Set(before.map(asText)), new Set(after.map(asText))];
  // An import gives its clues to the words that were there without one.
  const clueless = new Map(
    before.filter(({ clue }) => !clue).map((entry) => [listKey(entry.word, language), entry]),
  );
  return entries.flatMap((entry) =>
    old.has(asText(entry)) || !imported.has(asText(entry))
      ? entry
      : (clueless.get(listKey(entry.word, language)) ?? []),
  );
}

/** Whether a text is its entries' words as they stand, one to a line, so that reading it changed nothing. */
export const isVerbatim = (text: string, entries: readonly WordListEntry[]): boolean =>
  text.split('\n').map(toSpelling).filter(Boolean).join('\n') ===
  entries.map(({ word }) => word).join('\n');

/** A line that was left out, as a row to mend. In a title, what precedes the first separator is the word. */
export function toRow({ text: line, asRead }: SkippedLine): WordListEntry {
  if (asRead && asRead.word + asRead.clue !== '') return asRead;
  const text = line.replace(/^\s*(?:\d+\s?[.)–-]|[-•*#]+)\s+/, '');
  const [, word = text, clue = ''] = /^(.*?)(?:[\t;:|,]|\s[-–—=]\s)(.*)$/s.exec(text) ?? [];
  const unquoted = (cell: string) => cell.trim().replace(/^"(.*)"$/s, '$1');
  return { word: unquoted(word), clue: unquoted(clue) };
}

/** The entries in a stored value. */
export const parseEntries = (stored: unknown): WordListEntry[] =>
  (Array.isArray(stored) ? stored : []).filter(isRecord).flatMap(({ word, clue, picture }) =>
    typeof word === 'string'
      ? {
          word,
          ...(typeof clue === 'string' && { clue }),
          ...(typeof picture === 'string' && isPicture(picture) && { picture }),
        }
      : [],
  );
