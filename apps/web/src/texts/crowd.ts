import { defineTexts } from './loading';
import type source from './languages/pt-BR/crowd';

/** What spectators do: picks and cheers. */
export const useCrowdTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/crowd.ts`),
);
