import { LANGUAGES, type Language } from '@letreiro/core';

/** Each language by its own name. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  'pt-BR': 'Português',
  en: 'English',
  es: 'Español',
};

/** The languages as a control offers them. */
export const LANGUAGE_OPTIONS = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));

const base = (tag: string) => tag.toLowerCase().split('-')[0];

/** The first of a browser's languages that the interface speaks, else English. */
export const closestLanguage = (tags: readonly string[]): Language =>
  tags.flatMap((tag) => LANGUAGES.filter((language) => base(language) === base(tag)))[0] ?? 'en';
