import { alphabet, type Language } from '../languages';

/** Each language's everyday accents, in the order of its keys. */
const USUAL: Record<Language, string> = { 'pt-BR': 'áâãéêíóôõúç', en: 'éèïçñ', es: 'áéíóúü' };

/** These and the rarer ones, which loanwords and names bring. */
const ALL = 'àáâãäåçèéêëìíîïñòóôõöùúûü';

/** The letters with an accent or cedilla that can be picked where accents count. */
export function accentedLetters(language: Language): { usual: string[]; rare: string[] } {
  const elsewhere = USUAL[language] + alphabet(language);
  return {
    usual: Array.from(USUAL[language]),
    rare: Array.from(ALL).filter((letter) => !elsewhere.includes(letter)),
  };
}
