import { INTERFACE_LANGUAGES } from './languages';
import { createStore } from './store';

export const THEMES = ['system', 'light', 'dark', 'contrast'] as const;

export const themeStore = createStore(
  'theme',
  (stored) => THEMES.find((theme) => theme === stored) ?? 'system',
);

/** Null follows the browser. */
export const languageStore = createStore(
  'language',
  (stored) => INTERFACE_LANGUAGES.find((language) => language === stored) ?? null,
);

export const soundStore = createStore('sound', (stored) => stored === true);
