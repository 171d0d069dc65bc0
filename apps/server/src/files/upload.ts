import { WORD_LIST_LIMITS, type UnreadableCause } from '@letreiro/core';
import { tooLarge, unreadable, type RefusedFile } from './refusals';
import { readWorkbook, type Sheet } from './workbook';

const ZIP = 'PK\x03\x04';
const SIGNATURES: [string, UnreadableCause][] = [
  ['%PDF-', 'pdf'],
  ['\xd0\xcf\x11\xe0', 'xls'],
  ['{\\rtf', 'rtf'],
];

/** What a file holds, judged by its bytes alone. The text readers load on first use, as they are large. */
export async function readUpload(
  bytes: Uint8Array,
): Promise<{ text: string } | { sheets: Sheet[] } | RefusedFile> {
  if (bytes.length > WORD_LIST_LIMITS.fileBytes) return tooLarge('fileBytes');
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (start.startsWith(ZIP)) return readWorkbook(bytes);
  const known = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (known) return unreadable(known[1]);

  const [{ chardet }, { default: iconv }] = await Promise.all([
    import('jschardet'),
    import('iconv-lite'),
  ]);
  const { encoding } = chardet.detect(bytes, {
    maxBytes: bytes.length || 1,
    includeEncodings: ['utf-8', 'windows-1252', 'utf-16'],
  });
  if (encoding === null) return unreadable('binary');
  // Python's name for UTF-8 with a byte order mark, which iconv-lite calls plain UTF-8.
  const text = iconv.decode(bytes, encoding.replace(/-sig$/i, ''));
  return text.includes('\0') ? unreadable('binary') : { text };
}
