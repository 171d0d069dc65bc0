import { useLanguage } from '../../texts/loading';
import { NONE } from './figures';

/** Grades and dates, as the reader writes them. */
export function useFormats() {
  const language = useLanguage();
  const grades = new Intl.NumberFormat(language, { minimumFractionDigits: 1 });
  const dates = (options: Intl.DateTimeFormatOptions) => (time: number | string) =>
    new Date(time).toLocaleString(language, options);
  return {
    grade: (grade: number | null) => (grade === null ? NONE : grades.format(grade)),
    // With the month in letters: beside scores, "3/5" would read as one.
    day: dates({ day: 'numeric', month: 'short' }),
    date: dates({ dateStyle: 'long' }),
    moment: dates({ dateStyle: 'medium', timeStyle: 'short' }),
  };
}
