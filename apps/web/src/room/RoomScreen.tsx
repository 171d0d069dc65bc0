'use client';

import { useBrowserValue } from '../frame/location';
import { JoinScreen } from '../join/JoinScreen';
import { useCredentials } from './credentials';
import { useLaterScreens } from './later';
import { RoomGate } from './RoomGate';
import { Seated } from './Seated';
import { useRoomCode } from './useRoomCode';

/** /r/CODE: the way in for someone with no seat, and the whole game for someone with one. */
export function RoomScreen() {
  // Fetched from the start, so that they are there if the wifi drops later.
  useLaterScreens();
  const code = useRoomCode();
  const { token, spare } = useCredentials(code ?? '');
  const wantsSpare = useBrowserValue(
    () => new URLSearchParams(location.search).has('spare'),
    false,
  );
  if (code && token && wantsSpare && !spare) return <JoinScreen code={code} spare />;
  return (
    <RoomGate as="player" unseated={(code) => <JoinScreen code={code} />}>
      {(room) => <Seated room={room} />}
    </RoomGate>
  );
}
