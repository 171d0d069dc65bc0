import { SKIP_REASONS, type SkippedLine, type WordListEntry } from '@letreiro/core';
import { createStore, isRecord } from '../../platform/store';
import { parseEntries } from './entries';
import { haveSameWords, shelveList, type SavedList } from './saved-lists';

/** All that is in the editor. It is stored at every key, so that a reload loses nothing. */
export interface ListDraft extends SavedList {
  /** Typed or pasted, and not read into entries yet. */
  typed: string;
  /** The `serial` of the list that it was typed for. */
  typedFor: number;
  /** The text from which words are picked. */
  passage: string;
  skipped: SkippedLine[];
  moreSkipped: number;
  /** Unticked in the passage, and kept with their clues in case they are ticked again. */
  unticked: WordListEntry[];
  /** Goes up with each list that is opened, so that what was chosen for one is not applied to the next. */
  serial: number;
}

const asText = (stored: unknown): string => (typeof stored === 'string' ? stored : '');

const parseSkipped = (stored: unknown): SkippedLine[] =>
  (Array.isArray(stored) ? stored : []).filter(isRecord).flatMap((skipped) => {
    const reason = SKIP_REASONS.find((known) => known === skipped.reason);
    const asRead = isRecord(skipped.asRead)
      ? { word: asText(skipped.asRead.word), clue: asText(skipped.asRead.clue) }
      : undefined;
    return reason ? { line: Number(skipped.line), text: asText(skipped.text), reason, asRead } : [];
  });

export const listDraft = createStore('word-list-draft', (stored): ListDraft => {
  const draft = isRecord(stored) ? stored : {};
  return {
    name: asText(draft.name),
    entries: parseEntries(draft.entries),
    typed: asText(draft.typed),
    typedFor: Number(draft.typedFor) || 0,
    passage: asText(draft.passage),
    skipped: parseSkipped(draft.skipped),
    moreSkipped: Number(draft.moreSkipped) || 0,
    unticked: parseEntries(draft.unticked),
    serial: Number(draft.serial) || 0,
  };
});

export const editDraft = (change: Partial<ListDraft>): void =>
  listDraft.set({ ...listDraft.get(), ...change });

/** Puts a list in the editor. The one that was there goes to the saved lists. */
export function openList({ name, entries }: SavedList): void {
  const draft = listDraft.get();
  if (!name && entries.length > 0 && haveSameWords(entries, draft.entries)) return;
  shelveList(draft);
  editDraft({ name, entries, skipped: [], moreSkipped: 0, unticked: [], serial: draft.serial + 1 });
}
