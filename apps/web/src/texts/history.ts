import { defineTexts } from './loading';
import type source from './languages/pt-BR/history';

/** Past rooms, and their comparison. */
export const useHistoryTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/history.ts`),
);
