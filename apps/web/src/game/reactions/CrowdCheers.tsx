import type { RoomConnection } from '@letreiro/client';
import { REACTIONS, type Cheers } from '@letreiro/core';
import { useEffect, useState } from 'react';
import { FACES } from './faces';
import styles from './reactions.module.css';

const SHOWN_MS = 2400;

/** Floats the crowd's reactions up the other corner, each with how many sent it. */
export function CrowdCheers({ connection }: { connection: RoomConnection }) {
  const [waves, setWaves] = useState<{ key: number; cheers: Cheers }[]>([]);
  useEffect(() => {
    let count = 0;
    return connection.on('cheers', (cheers) => {
      const key = count++;
      setWaves((others) => [...others, { key, cheers }]);
      setTimeout(() => setWaves((all) => all.filter((wave) => wave.key !== key)), SHOWN_MS);
    });
  }, [connection]);

  return (
    <div className={styles.cheers} aria-hidden style={{ '--shown': `${SHOWN_MS}ms` }}>
      {waves.map(({ key, cheers }) => (
        <p key={key}>
          {REACTIONS.filter((reaction) => cheers[reaction]).map((reaction) => (
            <span key={reaction} data-cheer={reaction}>
              {FACES[reaction]}
              {cheers[reaction] !== 1 && <small>{cheers[reaction]}</small>}
            </span>
          ))}
        </p>
      ))}
    </div>
  );
}
