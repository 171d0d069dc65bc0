import type { Championship } from '@letreiro/core';
import { useWakeLock } from '../../platform/useWakeLock';
import { useChampionshipTexts } from '../../texts/championship';
import { Dialog } from '../../ui/controls/Dialog';
import { useFormats } from '../../features/report/useFormats';
import { NONE } from '../../features/report/figures';
import styles from './hall.module.css';

/** The ranking over the whole window, for a projector. It names no pupil. */
export function Hall({ classes, onClose }: Championship & { onClose: () => void }) {
  const text = useChampionshipTexts();
  const format = useFormats();
  const letters = Math.max(...classes.map(({ name }) => name.length));
  useWakeLock(true);
  return (
    <Dialog open fullScreen title={text.title} onClose={onClose}>
      <ol
        className={styles.hall}
        style={{ '--lines': Math.max(5, classes.length), '--letters': letters }}
      >
        {classes.map(({ id, rank, name, grade }) => (
          <li key={id} data-first={rank === 1} style={{ '--grade': grade ?? 0 }}>
            <span>{rank ?? NONE}</span>
            <bdi translate="no">{name}</bdi>
            <span>{format.grade(grade)}</span>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
