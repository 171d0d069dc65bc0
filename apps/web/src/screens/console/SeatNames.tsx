import type { Profile } from '@letreiro/core';
import { namesOf } from '../../game/players/search';
import { TeamEmblem } from '../../game/players/TeamEmblem';
import styles from './console.module.css';

/** A seat's emblem and everyone on it, in full: two names may differ only at their end. */
export const SeatNames = ({ profile }: { profile: Profile }) => (
  <span className={styles.names}>
    {profile.team !== undefined && <TeamEmblem team={profile.team} />}
    <span>
      {namesOf(profile).map((name, index) => (
        <bdi key={index} translate="no">
          {name}
        </bdi>
      ))}
    </span>
  </span>
);
