import { memo, type ReactNode } from 'react';
import { useCommonTexts } from '../../texts/common';
import { FlapText } from '../signboard/FlapText';
import styles from './frame.module.css';
import { PreferencesMenu } from './PreferencesMenu';

export interface HeaderProps {
  /** Goes between the logo and the menu; on a phone the logo shrinks to make room. */
  header?: ReactNode;
  /** The screen's own options, at the top of the preferences menu. */
  menu?: ReactNode;
  logo?: boolean;
}

export const Header = memo(function Header({ header, menu, logo = true }: HeaderProps) {
  const text = useCommonTexts().frame;
  return (
    <header className={styles.header}>
      {logo && (
        <a className={styles.home} href="/" aria-label={text.home} data-crowded={Boolean(header)}>
          <FlapText text="Letreiro" tone="logo" size="small" instant />
        </a>
      )}
      <div className={styles.status}>{header}</div>
      <PreferencesMenu>{menu}</PreferencesMenu>
    </header>
  );
});
