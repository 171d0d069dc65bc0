import { open } from 'node:fs/promises';
import type { Language } from '@letreiro/core';
import { Sieve } from './sieve';
import { measureWordFile, WordFileError } from './word-file';
import { WordTable } from './word-table';

/** How to read a word file. */
export interface LoadOptions {
  /** The length of the words to keep, from 1 to 12, with accents folded. Default 5. */
  length?: number;
  /** Decides which letters there are. Default `pt-BR`. */
  language?: Language;
  /** Any name that iconv-lite knows, such as `windows-1252` or `utf-16`. Default `utf-8`. */
  encoding?: string;
  /** Called after each chunk, with the bytes read so far and the size of the file. */
  onProgress?: (bytesRead: number, totalBytes: number) => void;
}

const CHUNK_BYTES = 256 * 1024;

/** Every chunk is read into the same buffer, which keeps memory flat however large the file. */
async function* readChunks(path: string, onRead: (bytes: number) => void): AsyncIterable<Buffer> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const file = await open(path);
  try {
    for (let total = 0; ;) {
      const { bytesRead } = await file.read(buffer, 0, CHUNK_BYTES);
      if (bytesRead === 0) return;
      total += bytesRead;
      yield buffer.subarray(0, bytesRead);
      onRead(total);
    }
  } finally {
    await file.close();
  }
}

async function* toUtf8(chunks: AsyncIterable<Buffer>, encoding: string): AsyncIterable<Buffer> {
  const { default: iconv } = await import('iconv-lite');
  const unknown = `There is no encoding named ${encoding}.`;
  if (!iconv.encodingExists(encoding)) throw new RangeError(unknown);
  const decoder = iconv.getDecoder(encoding);
  // A decoder may hold on to a chunk, so it gets a copy.
  for await (const chunk of chunks) yield Buffer.from(decoder.write(Buffer.from(chunk)));
  yield Buffer.from(decoder.end() ?? '');
}

/**
 * Streams a text file of words, one per line, into a new table. Lines of another length are
 * skipped, as are those with a digit, a hyphen or a space inside.
 * @throws WordFileError when the file cannot be used or holds no such word.
 * @throws RangeError for an unknown length, language or encoding.
 */
export async function loadWords(path: string, options: LoadOptions = {}): Promise<WordTable> {
  const { length = 5, language, encoding = 'utf-8', onProgress } = options;
  const table = new WordTable({ language, length });
  const totalBytes = await measureWordFile(path);
  const chunks = readChunks(path, (bytesRead) => onProgress?.(bytesRead, totalBytes));
  const sieve = new Sieve(length);

  for await (const chunk of /^utf-?8/i.test(encoding) ? chunks : toUtf8(chunks, encoding)) {
    if (chunk.includes(0)) throw new WordFileError('binary', path);
    for (const word of sieve.sift(chunk)) table.add(word);
  }
  for (const word of sieve.finish()) table.add(word);

  if (table.size === 0) throw new WordFileError('no-words', path);
  return table;
}
