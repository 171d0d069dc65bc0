import type { ReactNode } from 'react';
import { useCommonTexts } from '../../texts/common';
import { FlapText } from '../signboard/FlapText';
import styles from './feedback.module.css';

export function Loading({ label }: { label?: string }) {
  const text = useCommonTexts().feedback;
  return (
    <div className={styles.state} role="status">
      <span className={styles.loader} aria-hidden>
        <i />
        <i />
        <i />
      </span>
      <p>{label ?? text.loading}</p>
    </div>
  );
}

interface Props {
  title: string;
  /** What to do about it. */
  children?: ReactNode;
  action?: ReactNode;
}

/** Stands in for a list that has nothing in it yet. */
export function Empty({ title, children, action }: Props) {
  return (
    <div className={styles.empty}>
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

/** Stands in for a whole page, so its title is the page's heading. */
export function ErrorState({ title, children, action, sign }: Props & { sign?: string }) {
  const text = useCommonTexts().feedback;
  return (
    <div className={styles.state} role="alert">
      <span aria-hidden>
        <FlapText text={sign ?? text.oops} size="large" />
      </span>
      <h1>{title}</h1>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}
