import type { Language } from '@letreiro/core';
import { closestLanguage } from './languages';
import { useBrowserValue } from './location';
import { languageStore } from './preferences';
import { useStore } from './store';

/** One feature's messages. Portuguese sets the shape, and every other language must match it. */
export const defineMessages = <T>(
  messages: { 'pt-BR': T } & Record<Exclude<Language, 'pt-BR'>, NoInfer<T>>,
): Record<Language, T> => messages;

/** Found once, since nearly every component asks on every render. */
let browserLanguage: Language | undefined;
const readBrowserLanguage = () => (browserLanguage ??= closestLanguage(navigator.languages));

/** The interface's language: the chosen one, else the browser's. */
export function useLanguage(): Language {
  const browser = useBrowserValue(readBrowserLanguage, 'pt-BR');
  return useStore(languageStore) ?? browser;
}

/** A feature's messages in the interface's language. */
export const useMessages = <T>(messages: Record<Language, T>): T => messages[useLanguage()];

/**
 * "1 ponto", "0 pontos". All three languages use the singular for 1 alone in everyday writing,
 * whereas Intl.PluralRules would give "0 ponto".
 */
export const counted = (count: number, one: string, other: string): string =>
  `${count} ${count === 1 ? one : other}`;
