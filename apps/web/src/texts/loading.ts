import type { Language } from '@letreiro/core';
import { use, useSyncExternalStore } from 'react';
import {
  closestLanguage,
  EXPORTED_LANGUAGE,
  wordLanguageFor,
  type InterfaceLanguage,
} from '../platform/languages';
import { languageStore } from '../platform/preferences';
import { onStorageChange } from '../platform/store';

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 5000;

const inBrowser = typeof window !== 'undefined';

const wantedLanguage = (): InterfaceLanguage =>
  inBrowser ? (languageStore.get() ?? closestLanguage(navigator.languages)) : EXPORTED_LANGUAGE;

/** Lags behind the wanted language until its texts are here, so that a page changes all at once. */
let shownLanguage = wantedLanguage();
const listeners = new Set<() => void>();

/** One for each group that the page's code has imported so far. */
const loaders: ((language: InterfaceLanguage) => Promise<unknown>)[] = [];

/** Imports one group's file. The checker cannot follow the path; each file's `satisfies` holds it to the type. */
type ImportTexts<Texts> = (language: InterfaceLanguage) => Promise<{ default: Texts }>;

/** A page is of no use without its texts, so a browser keeps asking until the wifi is back. */
async function fetchTexts<Texts>(
  language: InterfaceLanguage,
  importTexts: ImportTexts<Texts>,
): Promise<Texts> {
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, SLOWEST_RETRY_MS)) {
    try {
      return (await importTexts(language)).default;
    } catch (error) {
      if (!inBrowser) throw error;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}

/**
 * Makes the hook for the texts in `languages/<language>/<group>.ts`. They are fetched as soon as the hook is
 * imported, so a page gets all the groups that its code can show, together, and no others. Each hook
 * has its own `import`, because one for all would put the address of every group into every page.
 */
export function defineTexts<Texts>(importTexts: ImportTexts<Texts>): () => Texts {
  const asked = new Map<InterfaceLanguage, Promise<Texts>>();

  function load(language: InterfaceLanguage): Promise<Texts> {
    const known = asked.get(language);
    if (known) return known;
    const promise = fetchTexts(language, importTexts);
    asked.set(language, promise);
    // Marked as React does it, so that `use` reads the texts at once even the first time.
    void promise.then((value) => void Object.assign(promise, { status: 'fulfilled', value }));
    return promise;
  }

  loaders.push(load);
  void load(shownLanguage);
  void load(wantedLanguage());
  return function useTexts() {
    // Never skip `use`: React loses its place in a waiting component's hooks if it is not called again.
    return use(load(useLanguage()));
  };
}

const loadAll = (language: InterfaceLanguage) => Promise.all(loaders.map((load) => load(language)));

/** Waits for the texts of code that was imported late, so that drawing it holds nothing up. */
export async function withTexts<Code>(code: Code): Promise<Code> {
  await loadAll(shownLanguage);
  return code;
}

async function followChoice(): Promise<void> {
  const language = wantedLanguage();
  if (language === shownLanguage) return;
  await loadAll(language);
  if (language !== wantedLanguage()) return;
  shownLanguage = language;
  listeners.forEach((listener) => listener());
}

if (inBrowser) onStorageChange(() => void followChoice());

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const readShown = () => shownLanguage;

/** The interface's language: the chosen one, else the browser's. */
export const useLanguage = (): InterfaceLanguage =>
  useSyncExternalStore(subscribe, readShown, readShown);

/** The language of words, and of the server's files, that suits the reader best. */
export const useWordLanguage = (): Language => wordLanguageFor(useLanguage());
