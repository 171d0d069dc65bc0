import { WORD_LIST_LIMITS, type UnreadableCause, type WordListRefusal } from '@letreiro/core';

/** A whole file was refused; this is also the body of the HTTP reply. */
export interface RefusedFile {
  error: WordListRefusal;
}

const CAUSES: Record<UnreadableCause, string> = {
  pdf: 'This is a PDF. Copy its text and paste it instead.',
  docx: 'This is a Word document (docx). Copy its text and paste it instead.',
  xls: 'This is an old (xls, doc) or password-protected Office file. Save it as xlsx or docx, with no password.',
  opendocument:
    'This is an OpenDocument file (ods, odt). Save it as xlsx or docx, or paste its text.',
  rtf: 'This is a rich text file (rtf). Save it as plain text, or paste its text.',
  damaged: 'This file is damaged or incomplete. Save it again.',
  binary:
    'This is a binary file, such as a picture or an archive. Send txt, CSV, TSV, xlsx or docx.',
};

export const unreadable = (cause: UnreadableCause): RefusedFile => ({
  error: { code: 'unreadable-file', message: CAUSES[cause], cause },
});

export function tooLarge(measured: 'fileBytes' | 'unpackedBytes'): RefusedFile {
  const limit = WORD_LIST_LIMITS[measured];
  const unpacked = measured === 'unpackedBytes';
  const message = `The file is over the limit of ${limit / 2 ** 20} MB${unpacked ? ' once unpacked' : ''}.`;
  return { error: { code: 'file-too-large', message, limit, unpacked } };
}
