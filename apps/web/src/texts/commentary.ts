import { defineTexts } from './loading';
import type source from './languages/pt-BR/commentary';

/** What follows a player's name in the commentary. */
export const useCommentaryTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/commentary.ts`),
);
