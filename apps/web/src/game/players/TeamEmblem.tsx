import { PlayerName } from './PlayerName';
import styles from './players.module.css';
import { emblemOf, useTeamName } from './teams';

interface Props {
  team: number;
  named?: boolean;
  /** In place of the emblem's own name. */
  name?: string;
}

/** A team's badge at the size of its text, with the name beside it if `named`. */
export function TeamEmblem({ team, named, name: given }: Props) {
  const nameOf = useTeamName();
  const name = given ?? nameOf(team);
  const { colour, shape } = emblemOf(team);
  return (
    <span className={styles.team}>
      <svg viewBox="-4 -4 32 32" role="img" aria-label={name} aria-hidden={named}>
        <rect x="-4" y="-4" width="32" height="32" rx="8" fill={colour} />
        <path d={shape} />
      </svg>
      {named && <PlayerName name={name} />}
    </span>
  );
}
