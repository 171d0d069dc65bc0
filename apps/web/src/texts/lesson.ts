import { defineTexts } from './loading';
import type source from './languages/pt-BR/lesson';

/** What a lesson is for. */
export const useLessonTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/lesson.ts`),
);
