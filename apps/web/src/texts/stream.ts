import { defineTexts } from './loading';
import type source from './languages/pt-BR/stream';

/** The view for a stream, and its link. */
export const useStreamTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/stream.ts`),
);
