import { defineTexts } from './loading';
import type source from './languages/pt-BR/seats';

/** What the console says of pupils and teams. */
export const useSeatsTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/seats.ts`),
);
