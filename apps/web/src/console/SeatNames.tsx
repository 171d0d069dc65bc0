import type { Profile } from '@letreiro/core';
import { PlayerName } from '../players/PlayerName';
import { TeamEmblem } from '../players/TeamEmblem';
import styles from './console.module.css';
import { namesOf } from './search';

/** A seat's emblem and everyone on it, on one line. */
export const SeatNames = ({ profile }: { profile: Profile }) => (
  <span className={styles.names}>
    {profile.team !== undefined && <TeamEmblem team={profile.team} />}
    {namesOf(profile).map((name, index) => (
      <PlayerName key={index} name={name} />
    ))}
  </span>
);
