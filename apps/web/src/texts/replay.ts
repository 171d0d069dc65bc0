import { defineTexts } from './loading';
import type source from './languages/pt-BR/replay';

/** A replay. */
export const useReplayTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/replay.ts`),
);
