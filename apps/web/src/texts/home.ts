import { defineTexts } from './loading';
import type source from './languages/pt-BR/home';

/** The home page. */
export const useHomeTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/home.ts`),
);
