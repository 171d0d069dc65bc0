import type { Language } from '../languages';

/** The mistakes that have a name in each interface language. */
export type NamedMistake =
  | 'missing-accent'
  | 'extra-accent'
  | 'wrong-accent'
  | 'cedilla'
  | 'double-letter'
  | 'silent-letter'
  | 'other';

/** A kind of spelling mistake. One with no name goes by the letters that it confuses, as `x/ch`. */
export type MistakeKind = NamedMistake | `${string}/${string}`;

export const isNamedMistake = (kind: MistakeKind): kind is NamedMistake => !kind.includes('/');

/**
 * Ways to write one sound. `before` is what must follow in the answer, in plain letters, for them
 * to sound alike: JATO for "gato" is another word, and JELO for "gelo" a mistake.
 */
export type Confusion = [kind: MistakeKind, spellings: string[], before?: RegExp];

const E_OR_I = /^[ei]/;
const VOWEL = /^[aeiou]/;
const NO_VOWEL = /^(?![aeiouh])/;
const END = /^s?$/;

/** Where two confusions explain a mistake, the earlier names it. */
export const CONFUSIONS: Record<Language, Confusion[]> = {
  'pt-BR': [
    ['ç/ss/s', ['ç', 'ss', 's', 'sç'], VOWEL],
    ['ç/ss/s', ['c', 'ç', 'ss', 's', 'sc', 'xc'], E_OR_I],
    ['s/z/x', ['s', 'z', 'x']],
    ['s/z/x', ['ss', 'x']],
    ['x/ch', ['x', 'ch']],
    ['g/j', ['g', 'j'], E_OR_I],
    ['g/gu', ['g', 'gu'], E_OR_I],
    ['c/qu', ['c', 'qu', 'q', 'k'], VOWEL],
    ['r/rr', ['r', 'rr']],
    ['m/n', ['m', 'n'], NO_VOWEL],
    ['l/u', ['l', 'u'], NO_VOWEL],
    ['lh/li', ['lh', 'li'], VOWEL],
    ['ão/am', ['ão', 'am'], END],
    ['e/i', ['e', 'i'], END],
    ['o/u', ['o', 'u'], END],
    ['silent-letter', ['h', ''], VOWEL],
  ],
  en: [
    ...Array.from('bcdfglmnprstz', (letter): Confusion => [
      'double-letter',
      [letter, letter + letter],
    ]),
    ['ie/ei', ['ie', 'ei']],
    ['ee/ea', ['ee', 'ea']],
    ['c/s', ['c', 's', 'sc'], /^[eiy]/],
    ['c/k/ck', ['c', 'k', 'ck', 'ch']],
    ['s/z', ['s', 'z']],
    ['f/ph', ['f', 'ph']],
    ['g/j', ['g', 'j', 'dg'], /^[eiy]/],
    ['i/y', ['i', 'y']],
    ['silent-letter', ['kn', 'gn', 'n']],
    ['silent-letter', ['wr', 'r']],
    ['silent-letter', ['wh', 'w']],
    ['silent-letter', ['mb', 'mn', 'm'], END],
    ['silent-letter', ['gh', ''], /^t/],
  ],
  es: [
    ['b/v', ['b', 'v']],
    ['c/s/z', ['c', 's', 'z', 'sc'], E_OR_I],
    ['c/s/z', ['s', 'z']],
    ['g/j', ['g', 'j'], E_OR_I],
    ['g/gu', ['g', 'gu'], E_OR_I],
    ['ll/y', ['ll', 'y'], VOWEL],
    ['i/y', ['i', 'y'], END],
    ['c/qu', ['c', 'qu', 'q', 'k'], VOWEL],
    ['r/rr', ['r', 'rr']],
    ['m/n', ['m', 'n'], NO_VOWEL],
    ['n/ñ', ['n', 'ñ']],
    ['silent-letter', ['h', ''], VOWEL],
  ],
};
