/** Text from outside, made safe to print: it cannot move the cursor, recolour or break the line. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '\uFFFD');

/** Enough of a refused guess for its author to know which one is meant. */
const ECHOED_CHARACTERS = 24;

/** A refused guess and the reason, on one line. */
export const refusalLine = (guess: string, reason: string): string =>
  printable(`${guess.slice(0, ECHOED_CHARACTERS)}: ${reason}`);
