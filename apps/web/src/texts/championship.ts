import { defineTexts } from './loading';
import type source from './languages/pt-BR/championship';

/** Classes against each other, and their final. */
export const useChampionshipTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/championship.ts`),
);
