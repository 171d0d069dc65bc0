import { defineTexts } from './loading';
import type source from './languages/pt-BR/console';

/** The teacher's console. */
export const useConsoleTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/console.ts`),
);
