/*
 * Most lines of a large file have the wrong length, and making a string of each would be most of
 * the work of loading it. The sieve counts letters in the raw UTF-8 bytes instead, and only the
 * lines that pass become strings.
 */

/** A longer line is skipped, so that a file without line breaks cannot fill the memory. */
export const MAX_LINE_BYTES = 1024;

const NEWLINE = 0x0a;
const SEPARATOR = -1;
/** More letters than any word has: one such byte is enough to drop its line. */
const SPOILS_THE_LINE = 100;

/** How many letters a byte adds to its line. */
function weigh(byte: number): number {
  const character = String.fromCharCode(byte);
  // Spreadsheets put commas, semicolons, tabs and quotes around words.
  if (/[\n\r\t,;|"]/.test(character)) return SEPARATOR;
  if (/[a-z]/i.test(character)) return 1;
  if (/[!-~]/.test(character)) return SPOILS_THE_LINE;
  // A Latin letter with its accent takes two bytes, and the first is in this range. The rest
  // (spaces, second bytes, accents written apart, a byte order mark) add nothing.
  return byte >= 0xc3 && byte <= 0xc9 ? 1 : 0;
}

const WEIGHTS = Int8Array.from({ length: 256 }, (_, byte) => weigh(byte));

/** Picks the lines with a given number of letters out of UTF-8 that arrives in chunks. */
export class Sieve {
  readonly #length: number;
  /** The lines that passed, followed by the line being read. */
  #kept = Buffer.alloc(0);
  /** The bytes and letters so far of the line that the last chunk left unfinished. */
  #carried = 0;
  #letters = 0;

  constructor(length: number) {
    this.#length = length;
  }

  /** The lines that pass, of those that end in this chunk. */
  sift(chunk: Uint8Array): string[] {
    if (this.#kept.length < MAX_LINE_BYTES + chunk.length) {
      this.#kept = Buffer.concat([this.#kept], MAX_LINE_BYTES + chunk.length);
    }
    const kept = this.#kept;
    const length = this.#length;
    let letters = this.#letters;
    let lineStart = 0;
    let end = this.#carried;

    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at] ?? 0;
      const weight = WEIGHTS[byte] ?? 0;
      if (weight !== SEPARATOR) {
        kept[end++] = byte;
        letters += weight;
        continue;
      }
      if (letters === length && end - lineStart <= MAX_LINE_BYTES) {
        kept[end++] = NEWLINE;
        lineStart = end;
      }
      end = lineStart;
      letters = 0;
    }

    const passed = kept.toString('utf8', 0, lineStart);
    const tooLong = end - lineStart > MAX_LINE_BYTES;
    this.#carried = tooLong ? 0 : kept.copy(kept, 0, lineStart, end);
    this.#letters = tooLong ? SPOILS_THE_LINE : letters;
    return passed.toLowerCase().split('\n').slice(0, -1);
  }

  /** The last line, if it passes and the file does not end with a line break. */
  finish(): string[] {
    return this.sift(Uint8Array.of(NEWLINE));
  }
}
