import { defineTexts } from './loading';
import type source from './languages/pt-BR/common';

/** What every page may say: controls, the header and its menu, and a room that is out of reach. */
export const useCommonTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/common.ts`),
);
