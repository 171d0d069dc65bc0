import type { RoomConnection } from '@letreiro/client';
import type { Ack, Command } from '@letreiro/core';
import { useEffect, useEffectEvent } from 'react';

/** Hears the server's reply to every command, even to a guess that was sent before a reload. */
export function useAcks(
  connection: RoomConnection,
  listener: (command: Command, ack: Ack) => void,
): void {
  const hear = useEffectEvent(listener);
  useEffect(() => connection.on('answer', (command, ack) => hear(command, ack)), [connection]);
}
