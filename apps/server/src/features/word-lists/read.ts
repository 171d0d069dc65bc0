import type { Language, ParsedWordList, TextWords } from '@letreiro/core';
import { wordsInText } from './from-text';
import { parseWordList, type ListOptions } from './parse';
import type { RefusedFile } from '../../files/refusals';
import { readUpload } from '../../files/upload';

/** A file, and whether it is a list of words or a text to take words from. */
export interface ReadRequest {
  as: 'list' | 'text';
  bytes: Uint8Array;
  language: Language;
  options?: ListOptions;
}

export type Reading = ParsedWordList | TextWords | RefusedFile;

/** Reads an upload. A degenerate one takes a second, so the server does this on another thread. */
export async function readWords({ as, bytes, language, options }: ReadRequest): Promise<Reading> {
  if (as === 'list') return parseWordList(bytes, language, options);
  const upload = await readUpload(bytes, language);
  if ('error' in upload) return upload;
  const text =
    'text' in upload
      ? upload.text
      : upload.sheets.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells)).join('\n');
  return wordsInText(text, language);
}
