import { request } from '@letreiro/client';
import {
  WORD_LIST_LIMITS,
  type Language,
  type ParsedWordList,
  type Refusal,
  type TextWords,
  type WordListRefusal,
} from '@letreiro/core';
import { editDraft, listDraft } from './draft';
import { withEntries } from './entries';

/** Why a file or a text gave nothing. */
export type ReadingFailure = Refusal | WordListRefusal | { code: 'no-words' };
export type Reading<Value> = ({ ok: true } & Value) | { ok: false; error: ReadingFailure };

async function read<Value extends object>(
  route: 'parse' | 'from-text',
  body: Blob,
  language: Language,
): Promise<Reading<Value>> {
  const limit = WORD_LIST_LIMITS.fileBytes;
  // On poor wifi the server's own refusal would come only after a long upload.
  if (body.size > limit) {
    return { ok: false, error: { code: 'file-too-large', message: '', limit, unpacked: false } };
  }
  // A list outlives a lesson's settings, so it keeps both "vovó" and "vovô".
  const query = `language=${language}&accents=count`;
  return request<Value>(location.origin, `word-lists/${route}?${query}`, { body });
}

/** Reads a file's words into the draft. */
export async function addFile(file: Blob, language: Language): Promise<Reading<ParsedWordList>> {
  const list = await read<ParsedWordList>('parse', file, language);
  if (!list.ok) return list;
  if (list.entries.length + list.skipped.length === 0) {
    return { ok: false, error: { code: 'no-words' } };
  }
  const draft = listDraft.get();
  editDraft({
    entries: withEntries(draft.entries, list.entries, language),
    skipped: [...list.skipped, ...draft.skipped],
    moreSkipped: draft.moreSkipped + (list.moreSkipped ?? 0),
  });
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
  const found = await read<TextWords>('from-text', new Blob([passage]), language);
  return found.ok && found.words.length === 0 ? { ok: false, error: { code: 'no-words' } } : found;
}
