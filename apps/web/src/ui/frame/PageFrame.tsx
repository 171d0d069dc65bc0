import type { ReactNode } from 'react';
import styles from './frame.module.css';
import { Header, type HeaderProps } from './Header';

interface Props extends HeaderProps {
  width?: 'narrow' | 'medium' | 'wide' | 'full';
  children: ReactNode;
}

/** A scrolling page: the header, then its children in one spaced column. */
export function PageFrame({ width = 'medium', children, ...header }: Props) {
  return (
    <div className={styles.page}>
      <Header {...header} />
      <main className={styles.column} data-width={width}>
        {children}
      </main>
    </div>
  );
}
