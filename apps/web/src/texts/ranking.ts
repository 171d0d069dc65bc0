import { defineTexts } from './loading';
import type source from './languages/pt-BR/ranking';

/** What decided a ranking, and who won. */
export const useRankingTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/ranking.ts`),
);
