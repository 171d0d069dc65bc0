import { defineTexts } from './loading';
import type source from './languages/pt-BR/analysis';

/** The analysis of a round's guesses. */
export const useAnalysisTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/analysis.ts`),
);
