import type { ReactNode } from 'react';
import { Header, type HeaderProps } from './Header';
import styles from './PlayFrame.module.css';

interface Props extends HeaderProps {
  /** The page's heading, for screen readers. */
  title: string;
  /** A slim strip above the board: a clue, the closest rivals. */
  above?: ReactNode;
  board: ReactNode;
  keyboard: ReactNode;
  /** A column beside the board, for a wide screen. */
  aside?: ReactNode;
  /** Stills the small animations, which on a busy page would delay typing. */
  calm?: boolean;
  /** Overlays, such as a countdown. */
  children?: ReactNode;
}

/** Fills the window and never scrolls. On a phone held sideways the keyboard moves beside the board. */
export function PlayFrame({
  title,
  above,
  board,
  keyboard,
  aside,
  calm,
  children,
  ...header
}: Props) {
  return (
    <div className={styles.screen} data-calm={calm}>
      <Header {...header} />
      <main className={styles.main}>
        <h1 className="visually-hidden">{title}</h1>
        <div className={styles.play}>
          <div className={styles.above}>{above}</div>
          <div className={styles.board}>{board}</div>
          <div className={styles.keyboard}>{keyboard}</div>
        </div>
        {aside && <div className={styles.aside}>{aside}</div>}
        {children}
      </main>
    </div>
  );
}
