import { defineTexts } from './loading';
import type source from './languages/pt-BR/lobby';

/** The lobby among friends, and its choice of words. */
export const useLobbyTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/lobby.ts`),
);
