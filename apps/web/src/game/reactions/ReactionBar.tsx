import type { RoomConnection } from '@letreiro/client';
import { REACTIONS, type ReactionName } from '@letreiro/core';
import { useCallback, useSyncExternalStore } from 'react';
import { useGameTexts } from '../../texts/game';
import { FACES } from './faces';
import styles from './reactions.module.css';

interface Props {
  connection: RoomConnection;
}

/** The preset reactions, sent as a player's or as a spectator's. */
export function ReactionButtons({ connection, type }: Props & { type: 'react' | 'cheer' }) {
  const text = useGameTexts().reactions;

  // A reaction that had to queue would arrive out of place, and hold up the next guess.
  function react(reaction: ReactionName) {
    const { status, pending } = connection.state;
    if (status !== 'online' || pending.length > 0) return;
    void connection.send({ type, reaction });
  }

  return (
    <div className={styles.bar} role="group" aria-label={text.reactions}>
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          type="button"
          aria-label={text[reaction]}
          title={text[reaction]}
          onClick={() => react(reaction)}
        >
          {FACES[reaction]}
        </button>
      ))}
    </div>
  );
}

/** The same, for a player in a room that allows them. */
export function ReactionBar({ connection }: Props) {
  const allowed = useSyncExternalStore(
    useCallback((onChange: () => void) => connection.on('state', onChange), [connection]),
    () => connection.state.view?.room.reactions && connection.state.view.me?.status === 'seated',
  );
  return allowed && <ReactionButtons connection={connection} type="react" />;
}
