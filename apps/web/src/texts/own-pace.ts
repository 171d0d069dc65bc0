import { defineTexts } from './loading';
import type source from './languages/pt-BR/own-pace';

/** Doing homework, and racing a challenge of several words. */
export const useOwnPaceTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/own-pace.ts`),
);
