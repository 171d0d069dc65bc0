import { defineTexts } from './loading';
import type source from './languages/pt-BR/report';

/** A match's report. */
export const useReportTexts = defineTexts<typeof source>(
  (tag) => import(`./languages/${tag}/report.ts`),
);
