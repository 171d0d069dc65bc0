import { defineTexts } from './loading';
import type source from './languages/pt-BR/spelling';

/** The keys for accents, and a wrong spelling on the projector. */
export const useSpellingTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/spelling.ts`),
);
