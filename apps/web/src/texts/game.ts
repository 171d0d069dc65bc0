import { defineTexts } from './loading';
import type source from './languages/pt-BR/game';

/** The parts of a match that several screens draw. */
export const useGameTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/game.ts`),
);
