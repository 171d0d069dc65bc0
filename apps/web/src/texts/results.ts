import { defineTexts } from './loading';
import type source from './languages/pt-BR/results';

/** The end of a round or a match. */
export const useResultsTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/results.ts`),
);
