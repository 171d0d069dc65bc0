import { defineTexts } from './loading';
import type source from './languages/pt-BR/projector';

/** The big screen. */
export const useProjectorTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/projector.ts`),
);
