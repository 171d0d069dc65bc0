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
