import { usePupilTexts } from '../../texts/pupil';
import styles from './class.module.css';
import { useFormats } from '../report/useFormats';

const [WIDTH, HEIGHT, MARGIN] = [96, 28, 3];
/** A screen reader is told this many of the latest grades. */
const MOST_SPOKEN = 10;

/** A pupil's grade in each lesson, from 0 at the foot to 10 at the top. An absence has no dot. */
export function Progress({ grades }: { grades: (number | null)[] }) {
  const text = usePupilTexts();
  const format = useFormats();
  const step = (WIDTH - 2 * MARGIN) / Math.max(1, grades.length - 1);
  const dots = grades.flatMap((grade, lesson) =>
    grade === null
      ? []
      : {
          grade,
          at: `${MARGIN + lesson * step},${HEIGHT - MARGIN - (grade / 10) * (HEIGHT - 2 * MARGIN)}`,
        },
  );
  if (dots.length === 0) return null;
  const spoken = dots.slice(-MOST_SPOKEN).map(({ grade }) => format.grade(grade));
  return (
    <svg
      className={styles.progress}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`${text.progress}: ${spoken.join('; ')}`}
    >
      <rect width={WIDTH} height={HEIGHT} rx="3" />
      <polyline points={dots.map(({ at }) => at).join(' ')} />
      <path d={dots.map(({ at }) => `M${at}h0`).join('')} />
    </svg>
  );
}
