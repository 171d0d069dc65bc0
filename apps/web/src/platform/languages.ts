import { LANGUAGES } from '@letreiro/core';

/** The languages that the pages speak, each a folder in `texts/languages/`. Core's `Language` is the words'. */
export const INTERFACE_LANGUAGES = ['pt-BR', 'en', 'es'] as const;
export type InterfaceLanguage = (typeof INTERFACE_LANGUAGES)[number];

/** The language of the exported HTML. */
export const EXPORTED_LANGUAGE: InterfaceLanguage = 'pt-BR';

const base = (tag: string) => tag.toLowerCase().replace(/-.*/, '');

/** A language by its own name, as a menu writes it: "Português". */
export function languageName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(base(tag)) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

const optionsOf = <Tag extends string>(tags: readonly Tag[]) =>
  tags.map((value) => ({ value, label: languageName(value) }));

export const INTERFACE_LANGUAGE_OPTIONS = optionsOf(INTERFACE_LANGUAGES);
export const WORD_LANGUAGE_OPTIONS = optionsOf(LANGUAGES);

const closest = <Tag extends string>(offered: readonly Tag[], wanted: readonly string[]) =>
  wanted.flatMap((tag) => offered.filter((other) => base(other) === base(tag)))[0] ?? 'en';

/** The first of a browser's languages that the interface speaks, else English. */
export const closestLanguage = (tags: readonly string[]): InterfaceLanguage =>
  closest(INTERFACE_LANGUAGES, tags);

/** The words to offer a reader first: in their own language if there are any, else in English. */
export const wordLanguageFor = (language: InterfaceLanguage) => closest(LANGUAGES, [language]);

/** A text in each of the plural forms that its language has. */
type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** What a language's texts need from Intl. `plurals` names a locale whose rules fit it better. */
export function grammarOf(locale: string, { plurals = locale } = {}) {
  const rules = new Intl.PluralRules(plurals);
  const plural = (count: number, forms: Forms): string => forms[rules.select(count)] ?? forms.other;
  return {
    plural,
    /** "1 point", "2 points". */
    counted: (count: number, forms: Forms): string => `${count} ${plural(count, forms)}`,
    /** "12,500". */
    number: (value: number): string => value.toLocaleString(locale),
    /** "a, b or c". */
    anyOf: (items: string[]): string =>
      new Intl.ListFormat(locale, { type: 'disjunction' }).format(items),
  };
}
