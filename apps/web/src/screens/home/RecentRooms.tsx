import { hasTeacher } from '@letreiro/core';
import { credentialsOf } from '../../connection/credentials';
import { RoomCode } from '../../features/invite/RoomCode';
import { useStore } from '../../platform/store';
import { streamerStore } from '../../platform/streamer';
import { useHomeTexts } from '../../texts/home';
import { Card } from '../../ui/frame/Card';
import styles from './Home.module.css';
import type { Recent } from './useRecentRooms';

export function RoomLine({ room: { code, settings, phase, players } }: { room: Recent }) {
  const text = useHomeTexts();
  const hidden = useStore(streamerStore);
  const isTeacher = hasTeacher(settings.kind) && credentialsOf(code).hostToken;
  return (
    <li>
      <a href={isTeacher ? `/r/${code}/host` : `/r/${code}`}>
        <RoomCode code={code} hidden={hidden} />
        <bdi translate="no">{settings.label}</bdi>
        <small>
          {text.phases[phase === 'lobby' || phase === 'finished' ? phase : 'playing']} ·{' '}
          {text.players(players)}
        </small>
      </a>
    </li>
  );
}

export function RecentRooms({ rooms }: { rooms: Recent[] }) {
  const text = useHomeTexts();
  if (rooms.length === 0) return null;
  return (
    <Card title={text.recent}>
      <ul className={styles.recent}>
        {rooms.map((room) => (
          <RoomLine key={room.code} room={room} />
        ))}
      </ul>
    </Card>
  );
}
