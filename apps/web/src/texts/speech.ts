import { defineTexts } from './loading';
import type source from './languages/pt-BR/speech';

/** Help during a round: dictation, clues read aloud and revealed letters. */
export const useSpeechTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/speech.ts`),
);
