import { defineTexts } from './loading';
import type source from './languages/pt-BR/unreached';

/** What to try while no other device has reached this computer. */
export const useUnreachedTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/unreached.ts`),
);
