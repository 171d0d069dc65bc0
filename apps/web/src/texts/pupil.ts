import { defineTexts } from './loading';
import type source from './languages/pt-BR/pupil';

/** A pupil of a class: tapping a name, giving a code, and their own record. */
export const usePupilTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/pupil.ts`),
);
