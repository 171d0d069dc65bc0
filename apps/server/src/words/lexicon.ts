import { randomInt } from 'node:crypto';
import { hasDictionary, type Language, type PackInfo } from '@letreiro/core';
import type { Lexicon } from '@letreiro/core/room';
import { builtInWords } from '@letreiro/dictionary';
import { isKnownName } from '@letreiro/dictionary/known-names';
import { areRudeNames, generateNickname, isRudeGuess, readRude } from './moderation';
import { PACKS, type Pack } from './packs';

const wordsLike = (key: string, language: Language) =>
  hasDictionary(key.length) ? builtInWords(language, key.length) : undefined;

/** A pack without its words. */
export const packInfo = ({ id, language, title, story, words }: Pack): PackInfo => ({
  id,
  language,
  title,
  story,
  wordCount: words.length,
});

/** The words and names that the rules consult. Every guess is checked against the hash table. */
export const lexicon: Lexicon = {
  spelling: (key, language) => wordsLike(key, language)?.guesses.get(key),
  answers: (language, length) =>
    Array.from(builtInWords(language, length).answers, ([, spelling]) => spelling),
  isRudeGuess(key, language) {
    const words = wordsLike(key, language);
    return words?.guesses.has(key) ? words.masked.has(key) : isRudeGuess(key, language);
  },
  areRudeNames,
  readRude,
  isKnownName,
  nickname: (language) => generateNickname(language, randomInt),
  pack(id) {
    const pack = PACKS.find((other) => other.id === id);
    return pack && { info: packInfo(pack), words: [...pack.words] };
  },
};
