import { defineTexts } from './loading';
import type source from './languages/pt-BR/stands';

/** The large board and the race track. */
export const useStandsTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/stands.ts`),
);
