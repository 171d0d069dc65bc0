import { request } from '@letreiro/client';
import {
  WORD_LIST_LIMITS,
  type Language,
  type ListReading,
  type ParsedWordList,
  type Refusal,
  type TextWords,
  type WordListRefusal,
} from '@letreiro/core';
import { editDraft, listDraft } from './draft';
import { withEntries, withoutImport } from './entries';
import { lastRead, setLastRead, type LastRead } from './last-read';

/** The files that the server reads, as a file picker names them. */
export const LIST_FILES = '.txt,.csv,.tsv,.xlsx,.docx';

/** Why a file or a text gave nothing. */
export type ReadingFailure = Refusal | WordListRefusal | { code: 'no-words' };
export type Reading<Value> = ({ ok: true } & Value) | { ok: false; error: ReadingFailure };

async function read<Value extends object>(
  route: 'parse' | 'from-text',
  body: Blob,
  query: Record<string, string | number | undefined>,
): Promise<Reading<Value>> {
  const limit = WORD_LIST_LIMITS.fileBytes;
  // On poor wifi the server's own refusal would come only after a long upload.
  if (body.size > limit) {
    return { ok: false, error: { code: 'file-too-large', message: '', limit, unpacked: false } };
  }
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return request<Value>(location.origin, `word-lists/${route}?${search.toString()}`, { body });
}

/** A list outlives a lesson's settings, so "vovô" is kept beside "vovó". */
const parse = (source: Blob, chosen: Partial<ListReading>, language: Language) =>
  read<ParsedWordList>('parse', source, { language, accents: 'count', ...chosen });

function addToDraft(read: Pick<LastRead, 'source' | 'chosen' | 'list'>, language: Language): void {
  const { entries, skipped, moreSkipped = 0 } = read.list;
  const draft = listDraft.get();
  const after = withEntries(draft.entries, entries, language);
  editDraft({
    entries: after,
    // Nobody needs to mend a header. It is named where the reading is.
    skipped: [...skipped.filter(({ reason }) => reason !== 'header'), ...draft.skipped],
    moreSkipped: draft.moreSkipped + moreSkipped,
  });
  setLastRead({ ...read, before: draft.entries, after, serial: draft.serial });
}

function takeFromDraft(earlier: LastRead, language: Language): void {
  const draft = listDraft.get();
  const listed = new Set(earlier.list.skipped.map(({ line, text }) => `${line} ${text}`));
  editDraft({
    entries: withoutImport(draft.entries, earlier, language),
    skipped: draft.skipped.filter(({ line, text }) => !listed.has(`${line} ${text}`)),
    moreSkipped: Math.max(0, draft.moreSkipped - (earlier.list.moreSkipped ?? 0)),
  });
}

/** Takes back the latest file or paste. What was pasted returns to the box. */
export async function undoRead(read: LastRead, language: Language): Promise<void> {
  takeFromDraft(read, language);
  setLastRead(null);
  if (read.source instanceof File) return;
  const pasted = await read.source.text();
  const { typed } = listDraft.get();
  editDraft({ typed: typed.trim() ? `${pasted}\n${typed}` : pasted });
}

/** Reads a file's words into the draft. */
export async function addFile(source: Blob, language: Language): Promise<Reading<ParsedWordList>> {
  const list = await parse(source, {}, language);
  if (!list.ok) return list;
  if (!list.reading) return { ok: false, error: { code: 'no-words' } };
  addToDraft({ source, chosen: {}, list }, language);
  return list;
}

let latestChoice: Partial<ListReading> | undefined;

/** Replaces what a file put in the draft with another reading of it. The teacher's own edits stay. */
export async function readAgain(
  { source }: LastRead,
  chosen: Partial<ListReading>,
  language: Language,
): Promise<Reading<ParsedWordList>> {
  latestChoice = chosen;
  const list = await parse(source, chosen, language);
  const earlier = lastRead();
  // Meanwhile she may have chosen again, or moved on to another file or list.
  if (!list.ok || chosen !== latestChoice || earlier?.source !== source) return list;
  if (!list.reading) return { ok: false, error: { code: 'no-words' } };
  takeFromDraft(earlier, language);
  addToDraft({ source, chosen, list }, language);
  return list;
}

/** Reads what was typed into the draft. It leaves the box only once it has been read. */
export async function addTyped(language: Language): Promise<Reading<ParsedWordList>> {
  const sent = listDraft.get().typed;
  const list = await addFile(new Blob([sent]), language);
  const { typed } = listDraft.get();
  if (list.ok && typed.startsWith(sent)) editDraft({ typed: typed.slice(sent.length) });
  return list;
}

/** The playable words of a passage, the most frequent first. */
export async function findWords(passage: string, language: Language): Promise<Reading<TextWords>> {
  const found = await read<TextWords>('from-text', new Blob([passage]), { language });
  return found.ok && found.words.length === 0 ? { ok: false, error: { code: 'no-words' } } : found;
}
