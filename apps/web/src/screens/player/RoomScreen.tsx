import type { CreatedRoom } from '@letreiro/core';
import { useBrowserValue } from '../../platform/location';
import { useCredentials } from '../../connection/credentials';
import { RoomGate } from '../../connection/RoomGate';
import { useRoom } from '../../connection/useRoom';
import { useRoomCode } from '../../connection/useRoomCode';
import { JoinScreen } from './JoinScreen';
import { Seated } from './Seated';
import { useLaterScreens } from './useLaterScreens';

/** Keeps a host in the room while they type their name, or friends would be told that they left. */
function HostPresence({ code, hostToken }: CreatedRoom) {
  useRoom(code, { hostToken });
  return null;
}

/** /r/CODE: the way in for someone with no seat, and the whole game for someone with one. */
export function RoomScreen() {
  // Fetched from the start, so that they are there if the wifi drops later.
  useLaterScreens();
  const code = useRoomCode();
  const { token, hostToken, spare } = useCredentials(code ?? '');
  const wantsSpare = useBrowserValue(
    () => new URLSearchParams(location.search).has('spare'),
    false,
  );
  if (code && token && wantsSpare && !spare) return <JoinScreen code={code} spare />;
  return (
    <RoomGate
      as="player"
      unseated={(code) => (
        <>
          <JoinScreen code={code} />
          {hostToken && <HostPresence code={code} hostToken={hostToken} />}
        </>
      )}
    >
      {(room) => <Seated room={room} />}
    </RoomGate>
  );
}
