import { defineTexts } from './loading';
import type source from './languages/pt-BR/play';

/** The board in play. */
export const usePlayTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/play.ts`),
);
