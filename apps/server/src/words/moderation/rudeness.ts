import { DICTIONARY_LENGTHS, LANGUAGES, type Language } from '@letreiro/core';
import { builtInWords } from '@letreiro/dictionary';
import { isKnownName } from '@letreiro/dictionary/known-names';
import { disguised, unmask } from './disguises';
import { hasRudeSymbol, makeRudePhrase } from './phrases';
import { isRespelling, soundOf } from './respellings';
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

/** The whole word, or words, in which a match lies. */
function around(text: string, { 0: found, index }: RegExpExecArray): string {
  const before = /[a-z]*$/.exec(text.slice(0, index))?.[0];
  const after = /^[a-z]*/.exec(text.slice(index + found.length))?.[0];
  return `${before}${found}${after}`;
}

const isOneName = (word: string): boolean => /^[a-z]+$/.test(word) && isKnownName(word);

function spellsRude(text: string): boolean {
  const suspect = unmask(text).replace(INNOCENT_NAMES, 'q').replace(INNOCENT, 'q');
  const words = suspect.match(/[a-z]+|\d+/g) ?? [];
  // A match with no letter in it is a number, such as the 455 of "Room 455", or a row of stars.
  const counts = (match: RegExpExecArray) =>
    /[a-z]/.test(match[0]) && !isOneName(around(suspect, match));
  return (
    PATTERNS.some((pattern) => [...suspect.matchAll(pattern)].some(counts)) ||
    words.some((word) => isRespelling(word) && !isOneName(word)) ||
    makeRudePhrase(words)
  );
}

const readsRude = (text: string): boolean =>
  hasRudeSymbol(text) ||
  spellsRude(text) ||
  spellsRude(text.replace(/(\p{Ll})(?=\p{Lu})/gu, '$1 '));

/** Whether the names on one seat are rude in any language, however disguised, alone or read in a row. */
export const readRude = (names: readonly string[]): boolean =>
  names.some(readsRude) || (names.length > 1 && readsRude(names.join(' ')));

/** Whether to refuse the names on one seat. What may be people's real names is never refused. */
export const areRudeNames = (names: readonly string[]): boolean =>
  readRude(names) && !names.every(isKnownName);

/** Whether to refuse one name. */
export const isRudeName = (name: string): boolean => areRudeNames([name]);

/** A guess must fill its row, so a short word comes with a letter or two of padding. */
const paddedWords = (language: Language): RegExp =>
  new RegExp(
    `^.{0,2}(?:${VOCABULARY[language].words.filter((word) => word.length > 3).join('|')}).{0,2}$`,
  );

const PADDED = new Map(LANGUAGES.map((language) => [language, paddedWords(language)]));

const maskedSounds = new Map<Language, Set<string>>();

function soundsMasked(key: string, language: Language): boolean {
  const sounds =
    maskedSounds.get(language) ??
    new Set(
      Array.from(builtInWords(language, DICTIONARY_LENGTHS[0]).masked, ([masked]) =>
        soundOf(masked),
      ),
    );
  maskedSounds.set(language, sounds);
  return sounds.has(soundOf(key));
}

/**
 * Whether to mask a guess that no dictionary vouches for. It is stricter than for names, since a
 * guess that is masked by mistake still counts.
 */
export const isRudeGuess = (key: string, language: Language): boolean =>
  PADDED.get(language)?.test(unmask(key)) === true ||
  soundsMasked(key, language) ||
  isRespelling(unmask(key)) ||
  readsRude(key);
