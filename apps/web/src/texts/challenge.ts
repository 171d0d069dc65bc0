import { defineTexts } from './loading';
import type source from './languages/pt-BR/challenge';

/** Sending a word to a friend. */
export const useChallengeTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/challenge.ts`),
);
