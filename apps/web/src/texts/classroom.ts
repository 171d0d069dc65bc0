import { defineTexts } from './loading';
import type source from './languages/pt-BR/classroom';

/** Setting a lesson up. */
export const useClassroomTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/classroom.ts`),
);
