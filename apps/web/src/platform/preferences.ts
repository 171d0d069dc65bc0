import { LANGUAGES } from '@letreiro/core';
import { createStore } from './store';

export const THEMES = ['system', 'light', 'dark', 'contrast'] as const;

export const themeStore = createStore(
  'theme',
  (stored) => THEMES.find((theme) => theme === stored) ?? 'system',
);

/** Null follows the browser. */
export const languageStore = createStore(
  'language',
  (stored) => LANGUAGES.find((language) => language === stored) ?? null,
);

export const soundStore = createStore('sound', (stored) => stored === true);
