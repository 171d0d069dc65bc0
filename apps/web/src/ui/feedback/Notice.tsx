import type { ReactNode } from 'react';
import { Icon } from '../controls/Icon';
import styles from './feedback.module.css';

interface Props {
  tone?: 'info' | 'success' | 'warning' | 'error';
  action?: ReactNode;
  children: ReactNode;
}

/** A message that stays in the page. */
export function Notice({ tone = 'info', action, children }: Props) {
  return (
    <div className={styles.notice} data-tone={tone} role={tone === 'error' ? 'alert' : 'status'}>
      {tone !== 'info' && <Icon name={tone === 'success' ? 'check' : 'alert'} />}
      <div>{children}</div>
      {action}
    </div>
  );
}
