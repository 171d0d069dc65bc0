/** No vowels, so a code spells no word, and no look-alikes (0 1 2 5 8, B L S Z). */
export const CODE_ALPHABET = 'CDFGHJKMNPQRTVWX34679';
const CODE_LENGTH = 6;
const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** A fresh room code. */
export const drawRoomCode = (randomInt: (below: number) => number): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join(
    '',
  );

/** A code without the case, spaces and hyphens that it was typed with. */
export const tidyCode = (typed: string): string => typed.replace(/[\s\p{Pd}]/gu, '').toUpperCase();

/** A code as someone typed it, in any case and with any spaces or hyphens. Null if it is none. */
export function parseRoomCode(typed: string): string | null {
  const code = tidyCode(typed);
  return CODE.test(code) ? code : null;
}
