import { defineTexts } from './loading';
import type source from './languages/pt-BR/word-list';

/** The editor of word lists. */
export const useWordListTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/word-list.ts`),
);
