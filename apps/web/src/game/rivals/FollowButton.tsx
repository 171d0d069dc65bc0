import { useWatchTexts } from '../../texts/watch';
import { isolated } from '../players/PlayerName';
import styles from './FollowButton.module.css';

/** Whom a spectator has chosen to look at, and how to choose. Null gives the choice back. */
export interface Following {
  followedId: string | null;
  follow: (playerId: string | null) => void;
}

interface Props {
  id: string;
  name: string;
  following: Following;
}

/** Makes the box around it a switch that follows one player. */
export function FollowButton({ id, name, following: { followedId, follow } }: Props) {
  const text = useWatchTexts();
  return (
    <button
      type="button"
      className={styles.follow}
      aria-label={text.follow(isolated(name))}
      aria-pressed={id === followedId}
      // A tap must not take the focus: on the projector, Space would then stop moving the match on.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => follow(id === followedId ? null : id)}
    />
  );
}
