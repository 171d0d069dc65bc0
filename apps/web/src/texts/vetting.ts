import { defineTexts } from './loading';
import type source from './languages/pt-BR/vetting';

/** What is kept off the projector, and what cannot be kept secret. */
export const useVettingTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/vetting.ts`),
);
