import type { ReactNode } from 'react';
import { Icon } from '../../ui/controls/Icon';
import styles from './alone.module.css';

interface Props {
  href: string;
  title: ReactNode;
  note: string;
  /** A decoration before the title. */
  badge?: ReactNode;
  done?: boolean;
}

/** One item in a list of things to play. */
export const GameLink = ({ href, title, note, badge, done }: Props) => (
  <li>
    <a className={styles.option} href={href}>
      {badge && <span aria-hidden>{badge}</span>}
      <span>
        <strong>{title}</strong>
        <small>{note}</small>
      </span>
      <Icon name={done ? 'check' : 'next'} />
    </a>
  </li>
);
