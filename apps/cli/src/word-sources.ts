import { isAscii } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { DICTIONARY_LENGTHS, hasDictionary, type Language } from '@letreiro/core';
import {
  builtInWords,
  loadWords,
  WordFileError,
  type BuiltInWords,
  type WordTable,
} from '@letreiro/dictionary';
import { measureWordFile } from '@letreiro/dictionary/word-file';
import { Failure } from './failure';
import { progressBar } from './terminal/progress';
import type { Terminal } from './terminal/terminal';

/** Which words a command is about. */
export interface Wanted {
  language: Language;
  length: number;
}

const ENCODINGS = ['utf-8', 'windows-1252', 'utf-16', 'utf-16-le', 'utf-16-be'];

/**
 * The part of a file that shows its encoding: from the first chunk that is not plain ASCII, which
 * may come late. Given a whole large file, the detector takes ten times as long as the load.
 */
async function tellingBytes(path: string): Promise<Buffer> {
  const chunks: AsyncIterable<Buffer> = createReadStream(path);
  const telling: Buffer[] = [];
  for await (const chunk of chunks) {
    if (telling.length > 0 || !isAscii(chunk) || chunk.includes(0)) telling.push(chunk);
    if (telling.length === 2) break;
  }
  return Buffer.concat(telling);
}

async function encodingOf(path: string): Promise<string> {
  const [{ chardet }, bytes] = await Promise.all([import('jschardet'), tellingBytes(path)]);
  const { encoding } = chardet.detect(bytes, {
    maxBytes: bytes.length || 1,
    includeEncodings: ENCODINGS,
  });
  if (encoding === null) throw new WordFileError('binary', path);
  return encoding;
}

function explain(error: WordFileError, { length }: Wanted): string {
  switch (error.code) {
    case 'binary':
      return `${error.path} is a binary file: save the words as plain text`;
    case 'no-words':
      return `${error.path} has no word of ${length} letters: write one word per line, or change --length`;
    default:
      return error.message;
  }
}

/** The words of a user's file, in whatever encoding it was saved. */
export async function wordsOfFile(
  path: string,
  wanted: Wanted,
  { status }: Terminal,
): Promise<WordTable> {
  const progress = progressBar(status, basename(path));
  try {
    await measureWordFile(path);
    const encoding = await encodingOf(path);
    return await loadWords(path, { ...wanted, encoding, onProgress: progress.update });
  } catch (error) {
    throw error instanceof WordFileError ? new Failure(explain(error, wanted)) : error;
  } finally {
    progress.clear();
  }
}

/** The built-in lists, for a command that cannot do without them. */
export function builtInLists({ language, length }: Wanted): BuiltInWords {
  if (hasDictionary(length)) return builtInWords(language, length);
  const range = `${Math.min(...DICTIONARY_LENGTHS)} to ${Math.max(...DICTIONARY_LENGTHS)}`;
  throw new Failure(
    `the built-in lists have words of ${range} letters: for ${length}, give a file`,
  );
}
