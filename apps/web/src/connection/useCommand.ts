import type { RoomConnection } from '@letreiro/client';
import type { Ack, Intent } from '@letreiro/core';
import { toast } from '../ui/toasts/toast';
import { useRefusalText } from './useRefusalText';

/** Sends commands, and shows the reason when one is refused. */
export function useCommand(connection: RoomConnection): (intent: Intent) => Promise<Ack> {
  const explain = useRefusalText();
  return async (intent) => {
    const ack = await connection.send(intent);
    if (!ack.ok) toast(explain(ack.error), 'error');
    return ack;
  };
}
