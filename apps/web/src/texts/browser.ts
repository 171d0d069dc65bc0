import { defineTexts } from './loading';
import type source from './languages/pt-BR/browser';

/** Trouble with the browser, the keyboard or the page itself. */
export const useBrowserTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/browser.ts`),
);
