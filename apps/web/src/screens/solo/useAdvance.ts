import { toast } from '../../ui/toasts/toast';
import { useRefusalText } from '../../connection/useRefusalText';
import type { ConnectedRoom } from '../../connection/useRoom';

/** Starts a solo room's next round: the first, a later one, or the first of a new match. */
export function useAdvance(
  { connection, view }: ConnectedRoom,
  renew: () => void,
): () => Promise<void> {
  const explain = useRefusalText();
  const { phase, round } = view.room;
  return async () => {
    const ack = await connection.send({ type: phase === 'results' ? 'next' : 'start', round });
    if (ack.ok) return;
    const { code } = ack.error;
    if (code === 'room-exhausted' || code === 'room-not-found') renew();
    // Another tab, or a second press, has moved the room on already.
    else if (code !== 'wrong-phase' && code !== 'round-closed' && code !== 'forbidden')
      toast(explain(ack.error), 'error');
  };
}
