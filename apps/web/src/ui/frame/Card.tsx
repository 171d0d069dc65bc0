import { useId, type ReactNode } from 'react';
import { classes } from '../theme/classes';
import styles from './frame.module.css';

interface Props {
  title?: string;
  /** Goes at the end of the title's line. */
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A raised section whose children stand in one spaced column. */
export function Card({ title, action, className, children }: Props) {
  const id = useId();
  return (
    <section className={classes(styles.card, className)} aria-labelledby={title && id}>
      {title && (
        <div className={styles.cardTitle}>
          <h2 id={id}>{title}</h2>
          {action}
        </div>
      )}
      {children}
    </section>
  );
}
