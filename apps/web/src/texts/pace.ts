import { defineTexts } from './loading';
import type source from './languages/pt-BR/pace';

/** Whom a room waits for, and how to stop or leave it. */
export const usePaceTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/pace.ts`),
);
