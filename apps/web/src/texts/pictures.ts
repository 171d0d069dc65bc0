import { defineTexts } from './loading';
import type source from './languages/pt-BR/pictures';

/** Choosing a picture for a word. */
export const usePictureTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/pictures.ts`),
);
