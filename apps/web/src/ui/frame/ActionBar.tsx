import type { ReactNode } from 'react';
import styles from './ActionBar.module.css';

/** A page's next step, which stays in reach at the foot of the window. It goes last in the page. */
export const ActionBar = ({ children }: { children: ReactNode }) => (
  <div className={styles.bar}>{children}</div>
);
