import { previewRoom } from '@letreiro/client';
import { hasTeacher, isGroupRoom, type RoomPreview } from '@letreiro/core';
import { useEffect, useState } from 'react';
import { useStore } from '../../platform/store';
import { streamerStore } from '../../platform/streamer';
import { useHomeTexts } from '../../texts/home';
import { Card } from '../../ui/frame/Card';
import { credentialsOf, forgetCredentials, joinedRooms } from '../../connection/credentials';
import { hostedRooms } from '../../connection/hosted-rooms';
import { RoomCode } from '../../features/invite/Invite';
import styles from './Home.module.css';

const MOST_OF_EACH = 3;

type Recent = RoomPreview & { code: string };

/** The latest rooms that this browser hosted or joined with others, if the server still has them. */
async function findRecent(): Promise<Recent[]> {
  const hosted = hostedRooms.get();
  const codes = [
    hosted.filter(({ kind }) => isGroupRoom(kind)),
    joinedRooms
      .get()
      .filter(({ code, seatKey }) => !seatKey && !hosted.some((room) => room.code === code)),
  ].flatMap((rooms) => rooms.slice(0, MOST_OF_EACH).map(({ code }) => code));
  const found = await Promise.all(
    codes.map(async (code) => {
      const preview = await previewRoom(location.origin, code);
      if (!preview.ok && preview.error.code === 'room-not-found') forgetCredentials(code);
      return preview.ok && isGroupRoom(preview.settings.kind) ? [{ ...preview, code }] : [];
    }),
  );
  return found.flat();
}

function pageOf({ code, settings }: Recent): string {
  const isTeacher = hasTeacher(settings.kind) && credentialsOf(code).hostToken;
  return isTeacher ? `/r/${code}/host` : `/r/${code}`;
}

export function RecentRooms() {
  const text = useHomeTexts();
  const hidden = useStore(streamerStore);
  const [rooms, setRooms] = useState<Recent[]>([]);
  useEffect(() => void findRecent().then(setRooms), []);
  if (rooms.length === 0) return null;
  return (
    <Card title={text.recent}>
      <ul className={styles.recent}>
        {rooms.map((room) => (
          <li key={room.code}>
            <a href={pageOf(room)}>
              <RoomCode code={room.code} hidden={hidden} />
              <bdi>{room.settings.label}</bdi>
              <small>
                {
                  text.phases[
                    room.phase === 'lobby' || room.phase === 'finished' ? room.phase : 'playing'
                  ]
                }{' '}
                · {text.players(room.players)}
              </small>
            </a>
          </li>
        ))}
      </ul>
    </Card>
  );
}
