import { hasTeacher, levelOf, type PublicSettings } from '@letreiro/core';
import { useSpectatorsTexts } from '../../texts/spectators';
import styles from './settings.module.css';

/** Says what spectators see beyond colours, since any player can be one in a second tab. */
export function SpectatorsWarning({ settings }: { settings: PublicSettings }) {
  const text = useSpectatorsTexts();
  const level = levelOf(settings);
  if (level === 'colours') return null;
  return (
    <p className={styles.longest}>
      {text.warnings[level]} {!hasTeacher(settings.kind) && text.afterSolving}
    </p>
  );
}
