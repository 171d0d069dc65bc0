import { defineTexts } from './loading';
import type source from './languages/pt-BR/club';

/** The page of a club of friends. */
export const useClubTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/club.ts`),
);
