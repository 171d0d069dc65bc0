import { defineTexts } from './loading';
import type source from './languages/pt-BR/class';

/** A teacher's classes, and the page of one. */
export const useClassTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/class.ts`),
);
