import type { ReactNode } from 'react';
import { useWakeLock } from '../platform/useWakeLock';
import { Loading } from '../ui/feedback/states';
import { PageFrame } from '../ui/frame/PageFrame';
import { AccentsCount } from '../ui/frame/accents-count';
import { ClosedRoom } from './ClosedRoom';
import { ConnectionBanner } from './ConnectionBanner';
import { useCredentials, type Credentials } from './credentials';
import { TeamNames } from './team-names';
import { useRoom, type ConnectedRoom } from './useRoom';
import { useRoomCode } from './useRoomCode';

interface Props {
  /** A `screen` is a spectator that also has the host's controls, in the host's browser. */
  as: 'player' | 'host' | 'screen' | 'spectator';
  /** What a player with no seat sees instead of the room. */
  unseated?: (code: string) => ReactNode;
  /** For a spectator who can pick. It is handed in so that a player's page need not load it. */
  spectatorId?: () => string;
  children: (room: ConnectedRoom) => ReactNode;
}

/** Connects to the room in the address, and stands in for the page until its view has arrived. */
export function RoomGate(props: Props) {
  const code = useRoomCode();
  if (code === null) return <Connecting />;
  return code ? (
    <Admitted {...props} code={code} />
  ) : (
    <ClosedRoom code="" reason="room-not-found" />
  );
}

function Admitted({ as, unseated, ...props }: Props & { code: string }) {
  const { code } = props;
  const { token, hostToken, spare } = useCredentials(code);
  // Nobody touches a projector or a console while the class plays.
  useWakeLock(as === 'screen' || as === 'host');
  if (as === 'player' && !token && unseated) return unseated(code);
  if (as === 'host' && !hostToken) return <ClosedRoom code={code} reason="not-host" />;
  const credentials = {
    player: { token, hostToken: spare ? undefined : hostToken },
    host: { hostToken },
    screen: { hostToken },
    spectator: {},
  }[as];
  return <Connected {...props} credentials={credentials} />;
}

type ConnectedProps = Pick<Props, 'spectatorId' | 'children'> & {
  code: string;
  credentials: Credentials;
};

/** The same, for a page that knows a room's code and tokens by other means than its address. */
export function Connected({ code, credentials, spectatorId, children }: ConnectedProps) {
  const link = useRoom(code, credentials, spectatorId);
  if (link?.status === 'closed')
    return <ClosedRoom code={code} reason={link.closedBy ?? 'unavailable'} />;
  return (
    <>
      {link?.view ? (
        <TeamNames value={link.view.room.settings.teamNames}>
          <AccentsCount value={link.view.room.settings.accents === 'count'}>
            {children({ ...link, view: link.view })}
          </AccentsCount>
        </TeamNames>
      ) : (
        <Connecting />
      )}
      <ConnectionBanner status={link?.status ?? 'connecting'} />
    </>
  );
}

export function Connecting() {
  return (
    <PageFrame>
      <h1 className="visually-hidden">Letreiro</h1>
      <Loading />
    </PageFrame>
  );
}
