import { defineTexts } from './loading';
import type source from './languages/pt-BR/solo';

/** The daily word, practice and packs. */
export const useSoloTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/solo.ts`),
);
