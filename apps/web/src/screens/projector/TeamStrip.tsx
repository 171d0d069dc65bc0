import type { RoomView } from '@letreiro/core';
import { TeamBars } from '../../game/teams/TeamBars';
import styles from './projector.module.css';

const PER_LINE = 4;

/** The team bars across the screen, on one line or two even ones. */
export function TeamStrip({ view }: { view: RoomView }) {
  const { teams } = view.room.settings;
  if (teams === 0) return null;
  return (
    <div className={styles.teams}>
      <TeamBars view={view} columns={teams > PER_LINE ? Math.ceil(teams / 2) : teams} />
    </div>
  );
}
