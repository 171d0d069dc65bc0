import { RoomConnection, type ConnectionState } from '@letreiro/client';
import type { RoomView } from '@letreiro/core';
import { useEffect, useState } from 'react';
import type { Credentials } from './credentials';
import { pendingGuesses } from './pending-guesses';
import { transportMemory } from './transport-memory';

/** A connection and what it knows now. */
export interface RoomLink extends ConnectionState, Credentials {
  code: string;
  connection: RoomConnection;
}

/** A room whose view has arrived. */
export interface ConnectedRoom extends RoomLink {
  view: RoomView;
}

/** Stays connected to a room while the component is mounted. Null until there is any news. */
export function useRoom(
  code: string,
  { token, hostToken }: Credentials,
  spectatorId?: () => string,
): RoomLink | null {
  const [link, setLink] = useState<RoomLink | null>(null);
  useEffect(() => {
    const seat = token ?? hostToken;
    const storage = seat ? pendingGuesses(seat) : undefined;
    const connection = new RoomConnection({
      url: location.origin,
      code,
      token,
      hostToken,
      spectatorId: spectatorId?.(),
      storage,
      transportMemory,
    });
    const stop = connection.on('state', (state) =>
      setLink({ ...state, code, token, hostToken, connection }),
    );
    return () => {
      stop();
      connection.close();
    };
  }, [code, token, hostToken, spectatorId]);
  return link?.code === code && link.token === token && link.hostToken === hostToken ? link : null;
}
