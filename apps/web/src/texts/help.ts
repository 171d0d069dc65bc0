import { defineTexts } from './loading';
import type source from './languages/pt-BR/help';

/** How to play. */
export const useHelpTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/help.ts`),
);
