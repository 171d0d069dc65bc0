import { defineTexts } from './loading';
import type source from './languages/pt-BR/packs';

/** Finding a pack, and copying it. */
export const usePackTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/packs.ts`),
);
