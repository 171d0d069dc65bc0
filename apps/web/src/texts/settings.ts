import { defineTexts } from './loading';
import type source from './languages/pt-BR/settings';

/** A room's settings. */
export const useSettingsTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/settings.ts`),
);
