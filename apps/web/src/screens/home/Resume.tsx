import { BOARD_COUNTS, LANGUAGES, type ServerInfo } from '@letreiro/core';
import { useState, useSyncExternalStore } from 'react';
import { keptClubs, pageOfClub } from '../../connection/clubs';
import { pageOfDaily } from '../../features/alone/daily-page';
import { dailyRecord, streakOf } from '../../features/alone/daily-record';
import { onStorageChange, useStore } from '../../platform/store';
import { useFetched } from '../../platform/useFetched';
import { useHomeTexts } from '../../texts/home';
import { Button } from '../../ui/controls/Button';
import { Card } from '../../ui/frame/Card';
import { classes } from '../../ui/theme/classes';
import styles from './Home.module.css';
import { RoomLine } from './RecentRooms';
import type { Recent } from './useRecentRooms';

const MOST_CLUBS = 6;
const LATELY_MS = 7 * 24 * 60 * 60_000;

const SERIES = LANGUAGES.flatMap((language) =>
  BOARD_COUNTS.map((boards) => ({ language, boards, store: dailyRecord({ language, boards }) })),
);
type Series = (typeof SERIES)[number];

const lastPlayed = ({ store }: Series): number =>
  Math.max(0, ...Object.keys(store.get()).map((day) => Date.parse(day)));

/** The daily word that this person played last, if that was lately. */
function ownSeries(): Series | undefined {
  const latest = Math.max(Date.now() - LATELY_MS, ...SERIES.map(lastPlayed));
  return SERIES.find((series) => lastPlayed(series) === latest);
}

function DailyLine({ language, boards, store }: Series) {
  const text = useHomeTexts();
  const record = useStore(store);
  const server = useFetched<ServerInfo>('server');
  const streak = server?.ok ? streakOf(record, server.today) : 0;
  const waits = server?.ok && !(server.today in record);
  return (
    <li>
      <a href={pageOfDaily({ language, boards })}>
        {text.daily}
        <small>
          {[waits && text.dailyWaits, streak > 1 && text.inARow(streak)]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </a>
    </li>
  );
}

/** What this person was doing. A newcomer sees nothing here. */
export function Resume({ rooms }: { rooms: Recent[] }) {
  const text = useHomeTexts();
  const clubs = useStore(keptClubs);
  const series = useSyncExternalStore(onStorageChange, ownSeries, () => undefined);
  const [most, setMost] = useState(MOST_CLUBS);
  if (rooms.length + clubs.length === 0 && !series) return null;
  return (
    <Card title={text.resume}>
      <ul className={classes(styles.recent, styles.resume)}>
        {clubs.slice(0, most).map((club) => (
          <li key={club.id}>
            <a href={pageOfClub(club)}>
              <bdi translate="no">{club.name}</bdi>
              <small>{text.clubKinds[club.kind]}</small>
            </a>
          </li>
        ))}
        {series && <DailyLine {...series} />}
        {/* Last, since they arrive late, and must not move what a finger is about to press. */}
        {rooms.map((room) => (
          <RoomLine key={room.code} room={room} />
        ))}
      </ul>
      {clubs.length > most && (
        <Button variant="quiet" size="small" onClick={() => setMost(Infinity)}>
          {text.allClubs}
        </Button>
      )}
    </Card>
  );
}
