import { defineTexts } from './loading';
import type source from './languages/pt-BR/invite';

/** A room's code and link. */
export const useInviteTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/invite.ts`),
);
