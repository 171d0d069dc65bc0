import { defineTexts } from './loading';
import type source from './languages/pt-BR/refusals';

/** Why a request was refused. */
export const useRefusalsTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/refusals.ts`),
);
