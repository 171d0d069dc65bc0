import { WORD_LIST_LIMITS, type Language, type UnreadableCause } from '@letreiro/core';
import { readDocument } from './document';
import { readIndex, unpack } from './office';
import { tooLarge, unreadable, type RefusedFile } from './refusals';
import { readWorkbook, type Sheet } from './workbook';

/** `isLegacy` marks text that is not Unicode, and so may be in another code page than it was read in. */
export type Upload = { text: string; isLegacy?: boolean } | { sheets: Sheet[] };

const ZIP = 'PK\x03\x04';
const SIGNATURES: [string, UnreadableCause][] = [
  ['%PDF-', 'pdf'],
  ['\xd0\xcf\x11\xe0', 'xls'],
  ['{\\rtf', 'rtf'],
];

function readOffice(bytes: Uint8Array, language: Language): Upload | RefusedFile {
  const { names, size } = readIndex(bytes);
  if (size > WORD_LIST_LIMITS.unpackedBytes) return tooLarge('unpackedBytes');
  if (names.includes('content.xml')) return unreadable('opendocument');
  const isDocument = names.includes('word/document.xml');
  if (!isDocument && !names.includes('xl/workbook.xml')) return unreadable('binary');
  const parts = unpack(bytes);
  if (!parts) return tooLarge('unpackedBytes');
  if (isDocument) return { text: readDocument(parts) };
  const sheets = readWorkbook(parts, language);
  return sheets ? { sheets } : tooLarge('unpackedBytes');
}

/** What a file holds, judged by its bytes alone. The text readers load on first use, as they are large. */
export async function readUpload(
  bytes: Uint8Array,
  language: Language = 'pt-BR',
): Promise<Upload | RefusedFile> {
  if (bytes.length > WORD_LIST_LIMITS.fileBytes) return tooLarge('fileBytes');
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (start.startsWith(ZIP)) {
    try {
      return readOffice(bytes, language);
    } catch {
      return unreadable('damaged');
    }
  }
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
  return text.includes('\0') ? unreadable('binary') : { text, isLegacy: !/^utf/i.test(encoding) };
}
