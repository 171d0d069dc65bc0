import type { RoomConnection } from '@letreiro/client';
import type { Reaction, RoomView } from '@letreiro/core';
import { useEffect, useState } from 'react';
import { PlayerName } from '../players/PlayerName';
import { CrowdCheers } from './CrowdCheers';
import { FACES } from './faces';
import styles from './reactions.module.css';

const AT_ONCE = 8;
const SHOWN_MS = 2500;

interface Props {
  connection: RoomConnection;
  view: RoomView;
}

/** Floats the latest reactions up a corner of the screen. It takes no room and no taps. */
export function ReactionLayer({ connection, view }: Props) {
  const [shown, setShown] = useState<(Reaction & { key: number })[]>([]);
  useEffect(() => {
    let count = 0;
    return connection.on('reaction', (reaction) => {
      const key = count++;
      setShown((others) => [...others, { ...reaction, key }].slice(-AT_ONCE));
      setTimeout(() => setShown((all) => all.filter((other) => other.key !== key)), SHOWN_MS);
    });
  }, [connection]);

  return (
    <>
      <div className={styles.layer} aria-hidden style={{ '--shown': `${SHOWN_MS}ms` }}>
        {shown.map(({ key, playerId, reaction }) => (
          <p key={key} data-reaction={reaction} style={{ '--level': (key * 3) % AT_ONCE }}>
            <span>{FACES[reaction]}</span>
            <PlayerName name={view.players.find(({ id }) => id === playerId)?.name ?? ''} />
          </p>
        ))}
      </div>
      <CrowdCheers connection={connection} />
    </>
  );
}
