/** Text from outside, made safe to print: it cannot move the cursor, recolour or break the line. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\uFFFD');
