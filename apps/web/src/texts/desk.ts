import { defineTexts } from './loading';
import type source from './languages/pt-BR/desk';

/** A person's desk, and lists that are shared by a link. */
export const useDeskTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/desk.ts`),
);
