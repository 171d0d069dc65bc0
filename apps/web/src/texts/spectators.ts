import { defineTexts } from './loading';
import type source from './languages/pt-BR/spectators';

/** What a host lets spectators see and do, and what players are told of it. */
export const useSpectatorsTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/spectators.ts`),
);
