import type { Profile } from '@letreiro/core';
import { TeamEmblem } from '../players/TeamEmblem';
import styles from './console.module.css';
import { namesOf } from '../players/search';

/** A seat's emblem and everyone on it, in full: two names may differ only at their end. */
export const SeatNames = ({ profile }: { profile: Profile }) => (
  <span className={styles.names}>
    {profile.team !== undefined && <TeamEmblem team={profile.team} />}
    <span>
      {namesOf(profile).map((name, index) => (
        <bdi key={index}>{name}</bdi>
      ))}
    </span>
  </span>
);
