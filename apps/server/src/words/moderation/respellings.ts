import { LANGUAGES, type Language } from '@letreiro/core';
import { VOCABULARY } from './vocabulary';

/** Spellings of one sound, in the order in which they are read. */
const SOUNDS: [RegExp, string][] = [
  [/ph/g, 'f'],
  [/[cs]h/g, 'x'],
  [/y/g, 'i'],
  [/w/g, 'u'],
  [/c(?=[ei])|z/g, 's'],
  [/qu(?=[ei])|[cq]/g, 'k'],
  [/(?<=...)u(?=s?$)/g, 'o'],
  // A double r or l is another sound, and another word: perra and pera, polla and pola.
  [/([^rl])\1+/g, '$1'],
];

/** Plain letters as they sound, so that "buseta" and "buceta" are one word. */
export const soundOf = (word: string): string =>
  SOUNDS.reduce((text, [spelling, sound]) => text.replace(spelling, sound), word);

const ENDINGS: Record<Language, string[]> = {
  'pt-BR': 'ao ona in im inho inha agem udo uda eiro eira eu'.split(' '),
  en: 'er ing in ed y'.split(' '),
  es: 'ito ita azo ote udo uda'.split(' '),
};

/** Shorter sounds belong to too many innocent words. */
const SHORTEST = 4;

/** As Brazilians type a long word in a chat: without its first vowel, or without any. */
const shortened = (word: string): string[] =>
  word.length > 5
    ? [word.replace(/(?<=^[^aeiou])[aeiou]/, ''), soundOf(word).replace(/[aeiou]/g, '')]
    : [];

function rudeForms(language: Language): string[] {
  const { stems, words } = VOCABULARY[language];
  const whole = [...words, ...stems, ...stems.flatMap((stem) => [`${stem}a`, `${stem}o`])];
  const roots = [...words, ...stems]
    .map((word) => word.replace(/[aeo]$/, ''))
    .filter((root) => soundOf(root).length >= SHORTEST);
  return [
    ...whole,
    ...(language === 'pt-BR' ? whole.flatMap(shortened) : []),
    ...roots.flatMap((root) => ENDINGS[language].map((ending) => root + ending)),
  ];
}

let sounds: Set<string> | undefined;

/** Whether one word of plain letters is a rude one under another spelling or ending. */
export function isRespelling(word: string): boolean {
  sounds ??= new Set(
    LANGUAGES.flatMap(rudeForms)
      .map(soundOf)
      .filter((sound) => sound.length >= SHORTEST),
  );
  const sound = soundOf(word);
  return sounds.has(sound) || sounds.has(sound.replace(/s$/, ''));
}
