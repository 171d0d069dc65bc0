import { LANGUAGES, type Language } from '@letreiro/core';
import { disguised, unmask } from './disguises';
import { INNOCENT_BEGINNINGS, INNOCENT_NAMES, VOCABULARY } from './vocabulary';

const GAP = '[^a-z\\d]{0,4}';
const INNOCENT = new RegExp(`(?<![a-z])(?:${INNOCENT_BEGINNINGS.join('|')})`, 'g');

const PATTERNS = Object.values(VOCABULARY).flatMap(({ stems, words, companions }) => {
  const beside = `(?:${companions.join('|')}){0,4}`;
  // A match may cross gaps only from the start of a word to the end of one: Bo Stanley is no "bosta".
  const alone = (pattern: string): string => `(?<![a-z])${beside}${pattern}s?${beside}(?![a-z])`;
  const sources = [
    disguised(stems),
    alone(`${disguised(stems, GAP)}[aeo]?`),
    alone(disguised(words, GAP)),
  ];
  return sources.map((source) => new RegExp(source, 'g'));
});

function readsRude(text: string): boolean {
  const suspect = unmask(text).replace(INNOCENT_NAMES, 'q').replace(INNOCENT, 'q');
  // A match with no letter in it is a number, such as the 455 of "Room 455", or a row of stars.
  return PATTERNS.some((pattern) => suspect.match(pattern)?.some((found) => /[a-z]/.test(found)));
}

/** Whether a name of the length that seats allow is rude in any language, however disguised. */
export const isRudeName = (name: string): boolean =>
  readsRude(name) || readsRude(name.replace(/(\p{Ll})(?=\p{Lu})/gu, '$1 '));

/** A guess must fill its row, so a short word comes with a letter or two of padding. */
const paddedWords = (language: Language): RegExp =>
  new RegExp(
    `^.{0,2}(?:${VOCABULARY[language].words.filter((word) => word.length > 3).join('|')}).{0,2}$`,
  );

const PADDED = new Map(LANGUAGES.map((language) => [language, paddedWords(language)]));

/**
 * Whether to mask a guess that no dictionary vouches for. It is stricter than for names, since a
 * guess that is masked by mistake still counts.
 */
export const isRudeGuess = (key: string, language: Language): boolean =>
  PADDED.get(language)?.test(unmask(key)) === true || readsRude(key);
