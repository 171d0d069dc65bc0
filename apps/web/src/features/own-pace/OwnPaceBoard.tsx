import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useOwnPaceTexts } from '../../texts/own-pace';
import type { ConnectedRoom } from '../../connection/useRoom';
import styles from '../play/play.module.css';
import { Opponents } from '../play/Opponents';
import { PlayScreen } from '../play/PlayScreen';
import { nextMove, raceAt } from './race';

/** The time since this seat was dealt its word, as of the latest move of an earlier player. */
function useRaceTime({ view, connection }: ConnectedRoom): number {
  const startedAt = view.me?.play?.race?.startedAt ?? 0;
  const [now, setNow] = useState(connection.now);
  const due = startedAt + nextMove(view, now - startedAt);
  useEffect(() => {
    if (due === Infinity) return;
    const move = () => setNow(Math.max(due, connection.now()));
    const timer = setTimeout(move, due - connection.now());
    return () => clearTimeout(timer);
  }, [connection, due]);
  return now - startedAt;
}

/** One word of homework or, with earlier players beside it, of a challenge. */
export function OwnPaceBoard({ room, menu }: { room: ConnectedRoom; menu: ReactNode }) {
  const text = useOwnPaceTexts();
  const { view } = room;
  const elapsedMs = useRaceTime(room);
  const race = useMemo(() => raceAt(view, elapsedMs), [view, elapsedMs]);
  const [word, words] = [view.me?.play?.round ?? 1, view.room.settings.rounds];
  const title = text.word(word, words);
  const count = (
    <span className={styles.round} role="img" aria-label={title}>
      {word}/{words}
    </span>
  );
  return (
    <PlayScreen
      room={room}
      race={race}
      Aside={Opponents}
      title={title}
      header={count}
      menu={menu}
    />
  );
}
