import { defineTexts } from './loading';
import type source from './languages/pt-BR/story';

/** A round's story, the finale, and a room's replays. */
export const useStoryTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/story.ts`),
);
