const WHEEL = 26;

function turn(letter: string, shift: number): string {
  const first = (letter < 'a' ? 'A' : 'a').charCodeAt(0);
  const place = (letter.charCodeAt(0) - first + (shift % WHEEL) + WHEEL) % WHEEL;
  return String.fromCharCode(first + place);
}

/**
 * The text under a Caesar shift (ROT-n), with case and punctuation kept; a negative shift decodes.
 * Accents are dropped, so that they give nothing away and a plain 26-letter wheel reads the result.
 */
export const caesarShift = (text: string, shift: number): string =>
  text
    .normalize('NFD')
    .replace(/([a-zA-Z])\p{M}*/gu, (_, letter: string) => turn(letter, shift))
    .normalize('NFC');
