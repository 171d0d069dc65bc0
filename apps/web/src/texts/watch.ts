import { defineTexts } from './loading';
import type source from './languages/pt-BR/watch';

/** What those who look on are told. */
export const useWatchTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/watch.ts`),
);
