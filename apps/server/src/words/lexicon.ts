import { randomInt } from 'node:crypto';
import { hasDictionary, type Language } from '@letreiro/core';
import type { Lexicon } from '@letreiro/core/room';
import { builtInWords } from '@letreiro/dictionary';
import { isKnownName } from '@letreiro/dictionary/known-names';
import { areRudeNames, generateNickname, isRudeGuess, readRude } from './moderation';
import { findPack, packInfo } from './packs';

const wordsLike = (key: string, language: Language) =>
  hasDictionary(key.length) ? builtInWords(language, key.length) : undefined;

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
    const pack = findPack(id);
    return pack && { info: packInfo(pack), words: [...pack.words] };
  },
};
