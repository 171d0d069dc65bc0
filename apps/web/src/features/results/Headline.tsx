import { useEffect, useRef, type ReactNode } from 'react';
import styles from './results.module.css';

/** The heading of a screen that came by itself. It takes the focus, so a screen reader reads it. */
export function Headline({ title, children }: { title: string; children?: ReactNode }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus();
    window.scrollTo(0, 0);
  }, []);
  return (
    <div className={styles.headline}>
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children && <p>{children}</p>}
    </div>
  );
}
