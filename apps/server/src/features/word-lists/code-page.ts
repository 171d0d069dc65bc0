import type { Doubt } from '@letreiro/core';
import type { Upload } from '../../files/upload';

/** Beyond ASCII, a list has the three languages' letters, and punctuation that stands outside its words. */
const STRAY =
  /[^\0-\x7fáàâãéêíóôõúüçñÁÀÂÃÉÊÍÓÔÕÚÜÇÑºª°²³“”¿¡…•–—]|\p{L}[“¿¡•–—]|[”•–—]\p{L}|(?<!\p{L})ç/u;

/**
 * Text that is not Unicode is read as Windows-1252. From a Mac or DOS code page that turns accents
 * into stray signs, and which page it was cannot be told.
 */
export function codePageDoubts(upload: Upload): Doubt[] {
  if (!('text' in upload) || !upload.isLegacy) return [];
  const at = upload.text.search(STRAY);
  if (at < 0) return [];
  return [{ code: 'code-page', line: upload.text.slice(0, at).split(/\r\n|[\r\n]/).length }];
}
