/** The languages that words can be played in. */
export const LANGUAGES = ['pt-BR', 'en', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The word lengths that have a dictionary. */
export const DICTIONARY_LENGTHS = [4, 5, 6, 7, 8] as const;

interface LanguageTraits {
  /** Every letter of the language, in the keyboard's rows. Any other accent folds away. */
  keyboard: readonly [string, string, string];
  /** An outside dictionary: the word is appended to this address. */
  definitions: string;
}

const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'] as const;

const TRAITS: Record<Language, LanguageTraits> = {
  'pt-BR': { keyboard: QWERTY, definitions: 'https://pt.wiktionary.org/wiki/' },
  en: { keyboard: QWERTY, definitions: 'https://en.wiktionary.org/wiki/' },
  es: { keyboard: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'], definitions: 'https://dle.rae.es/' },
};

/** The three rows of keys. */
export const keyboardRows = (language: Language): readonly string[] => TRAITS[language].keyboard;

/** Every letter that a key can hold. */
export const alphabet = (language: Language): string => TRAITS[language].keyboard.join('');

/** Where an outside dictionary explains a word. */
export const definitionUrl = (word: string, language: Language): string =>
  TRAITS[language].definitions + encodeURIComponent(word);

/** Whether rooms of this word length can check guesses and draw answers. */
export const hasDictionary = (length: number): boolean =>
  DICTIONARY_LENGTHS.some((known) => known === length);
