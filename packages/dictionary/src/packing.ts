import { alphabet, foldLetter, type Language } from '@letreiro/core';

/*
 * Words as integers. A letter is a number from 1 to 27, which fits in five bits, so six letters
 * fit in one 32-bit integer and twelve in two. The accents of a word are packed the same way.
 *
 *                  é     f     a     c
 *   letters    00101 00110 00001 00011     e=5 f=6 a=1 c=3: the key, the same for "cafe"
 *   accents    00010 00000 00000 00000     é is the second accented form of e
 */

const BITS = 5;
const LAST_BITS = (1 << BITS) - 1;

/** How many letters one integer holds. */
export const HALF = 6;

/** How many letters a word may have. */
export const MAX_LETTERS = 2 * HALF;

/** The end of Unicode's first Latin blocks: no character from here on is a letter. */
const LATIN_END = 0x250;

/** Every bit of -1 is set, so one such character makes a whole packed word negative. */
const NOT_A_LETTER = -1;

/** The numbers that stand for the lower-case characters of one language. */
export class Packing {
  /** By character: the number of its plain letter. */
  readonly letters = new Int8Array(LATIN_END).fill(NOT_A_LETTER);
  /** The same for plain letters alone: a word that packs by these is its own key. */
  readonly plainLetters = new Int8Array(LATIN_END).fill(NOT_A_LETTER);
  /** By character: which accented form of that letter it is, or 0 for the plain one. */
  readonly accents = new Int8Array(LATIN_END);
  /** The way back: the character for a letter's number and an accent's. */
  readonly #characters = new Uint16Array(1 << (2 * BITS));

  constructor(language: Language) {
    const plain = [...alphabet(language)].sort();
    const formsSeen = new Uint8Array(1 << BITS);
    for (let code = 0; code < LATIN_END; code++) {
      const character = String.fromCharCode(code);
      const folded = foldLetter(character, language);
      if (folded === null || character !== character.toLowerCase()) continue;
      // The plain form of a letter comes first in Unicode, so it gets accent 0.
      const letter = plain.indexOf(folded) + 1;
      const accent = formsSeen[letter] ?? 0;
      formsSeen[letter] = accent + 1;
      this.letters[code] = letter;
      if (accent === 0) this.plainLetters[code] = letter;
      this.accents[code] = accent;
      this.#characters[(accent << BITS) | letter] = code;
    }
  }

  /** The text of up to six packed letters with their packed accents. */
  unpack(letters: number, accents: number): string {
    let text = '';
    for (; letters !== 0; letters >>= BITS, accents >>= BITS) {
      const form = ((accents & LAST_BITS) << BITS) | (letters & LAST_BITS);
      text += String.fromCharCode(this.#characters[form] ?? 0);
    }
    return text;
  }
}

/**
 * Packs up to six characters of a word, from `start`, by a {@link Packing}'s letters or accents.
 * The result is 0 when the word ends before `start`, and negative when one is not a letter.
 */
export function pack(word: string, start: number, numbers: Int8Array): number {
  let packed = 0;
  for (let at = Math.min(word.length, start + HALF) - 1; at >= start; at--) {
    packed = (packed << BITS) | (numbers[word.charCodeAt(at)] ?? NOT_A_LETTER);
  }
  return packed;
}

const packings: Partial<Record<Language, Packing>> = {};

/** The packing of a language, shared by all its tables. */
export const packingOf = (language: Language): Packing =>
  (packings[language] ??= new Packing(language));
