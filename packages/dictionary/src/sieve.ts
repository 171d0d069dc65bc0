/*
 * Most lines of a large file have the wrong length, and making a string of each would be most of
 * the work of loading it. The sieve counts letters in the raw UTF-8 bytes instead, and only the
 * lines that pass become strings.
 */

/** A longer line is skipped, so that a file without line breaks cannot fill the memory. */
export const MAX_LINE_BYTES = 1024;

const NEWLINE = 0x0a;
/** Outweighs any line, so the count turns negative exactly where a line ends. */
const SEPARATOR = -(2 ** 30);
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

const WEIGHTS = Int32Array.from({ length: 256 }, (_, byte) => weigh(byte));

/** Where the next line with `length` letters ends, searching from the start of a line; or -1. */
function nextEnd(bytes: Uint8Array, from: number, length: number): number {
  const weights = WEIGHTS;
  const wanted = (SEPARATOR + length) | 0;
  let letters = 0;
  for (let at = from; at < bytes.length; at++) {
    const weight = weights[bytes[at] ?? 0] ?? 0;
    letters = (letters + weight) | 0;
    if (letters === wanted) return at;
    // Back to 0 after a separator. An `if` would make the processor guess where each line ends.
    letters &= ~weight >> 31;
  }
  return -1;
}

/** Where the line that ends at `end` starts, looking no further back than `from`. */
function startOf(bytes: Uint8Array, from: number, end: number): number {
  let start = end;
  while (start > from && WEIGHTS[bytes[start - 1] ?? 0] !== SEPARATOR) start--;
  return start;
}

/** Moves the lines with `length` letters over the bytes already read, and says where they end. */
function moveToFront(bytes: Uint8Array, length: number): number {
  let kept = 0;
  for (let from = 0, end; (end = nextEnd(bytes, from, length)) >= 0; from = end + 1) {
    const start = startOf(bytes, from, end);
    if (end - start > MAX_LINE_BYTES) continue;
    for (let at = start; at < end; at++) bytes[kept++] = bytes[at] ?? 0;
    bytes[kept++] = NEWLINE;
  }
  return kept;
}

/** Picks the lines with a given number of letters out of UTF-8 that arrives in chunks. */
export class Sieve {
  readonly #length: number;
  /** Starts with the line that the last chunk left unfinished; the next chunk goes after it. */
  #buffer = Buffer.alloc(0);
  #carried = 0;

  constructor(length: number) {
    this.#length = length;
  }

  /** The lines that pass, of those that end in this chunk, in lower case. */
  sift(chunk: Uint8Array): string[] {
    const size = this.#carried + chunk.length;
    if (this.#buffer.length < size)
      this.#buffer = Buffer.concat([this.#buffer], size + MAX_LINE_BYTES);
    this.#buffer.set(chunk, this.#carried);
    const bytes = this.#buffer.subarray(0, size);

    // Of an unfinished line that is too long, just enough is carried for it to stay too long.
    const unfinished = startOf(bytes, Math.max(0, size - MAX_LINE_BYTES - 1), size);
    const passed = bytes.toString('utf8', 0, moveToFront(bytes, this.#length));
    this.#carried = bytes.copy(bytes, 0, unfinished);
    return passed.toLowerCase().split('\n').slice(0, -1);
  }

  /** The last line, if it passes and the file does not end with a line break. */
  finish(): string[] {
    return this.sift(Uint8Array.of(NEWLINE));
  }
}
