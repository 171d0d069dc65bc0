import { defineTexts } from './loading';
import type source from './languages/pt-BR/friends';

/** A club of friends, where a room or the daily word shows it. */
export const useFriendsTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/friends.ts`),
);
