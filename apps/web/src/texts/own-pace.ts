import { defineTexts } from './loading';
import type source from './languages/pt-BR/own-pace';

/** Doing homework, and racing a challenge of several words. */
export const useOwnPaceTexts = defineTexts<typeof source>('own-pace');
