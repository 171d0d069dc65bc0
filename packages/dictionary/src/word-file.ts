import { constants } from 'node:fs';
import { access, stat } from 'node:fs/promises';

const MAX_MEGABYTES = 256;

/** The size of the largest word file that is read: 256 MiB. */
export const MAX_FILE_BYTES = MAX_MEGABYTES * 2 ** 20;

/** Why a file gave no table. */
export type WordFileErrorCode =
  | 'missing'
  | 'unreadable'
  | 'folder'
  | 'not-a-file'
  | 'empty'
  | 'too-large'
  | 'binary'
  | 'no-words';

const CAUSES: Record<WordFileErrorCode, string> = {
  missing: 'does not exist',
  unreadable: 'cannot be read: check its permissions',
  folder: 'is a folder, not a file',
  'not-a-file': 'is a pipe or a device, not a file',
  empty: 'is empty',
  'too-large': `is larger than the limit of ${MAX_MEGABYTES} MB`,
  binary: 'is binary, or text in another encoding',
  'no-words': 'has no word of the wanted length',
};

/** A word file that cannot be used. */
export class WordFileError extends Error {
  /** Always `WordFileError`. */
  override readonly name = 'WordFileError';
  /** The cause, for programs; `message` says it in English. */
  readonly code: WordFileErrorCode;
  /** The file, as it was given. */
  readonly path: string;

  /** Makes the error for one cause and one file. */
  constructor(code: WordFileErrorCode, path: string, options?: ErrorOptions) {
    super(`${path} ${CAUSES[code]}`, options);
    this.code = code;
    this.path = path;
  }
}

const isMissing = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && ['ENOENT', 'ENOTDIR'].includes(String(error.code));

/**
 * The size of a word file in bytes, found without reading it.
 * @throws WordFileError for every cause that does not depend on the content.
 */
export async function measureWordFile(path: string): Promise<number> {
  const file = await access(path, constants.R_OK)
    .then(() => stat(path))
    .catch((cause: unknown) => {
      throw new WordFileError(isMissing(cause) ? 'missing' : 'unreadable', path, { cause });
    });
  if (file.isDirectory()) throw new WordFileError('folder', path);
  if (!file.isFile()) throw new WordFileError('not-a-file', path);
  if (file.size === 0) throw new WordFileError('empty', path);
  if (file.size > MAX_FILE_BYTES) throw new WordFileError('too-large', path);
  return file.size;
}
