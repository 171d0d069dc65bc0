import { defineTexts } from './loading';
import type source from './languages/pt-BR/join';

/** Taking a seat, and waiting for one. */
export const useJoinTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/join.ts`),
);
