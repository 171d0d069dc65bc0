import { useEffect } from 'react';
import { useCrowdTexts } from '../../texts/crowd';
import { toast } from '../../ui/toasts/toast';
import type { ConnectedRoom } from '../../connection/useRoom';
import { useRefusalText } from '../../connection/useRefusalText';
import { keepPick, pickIn, useOwnPicks } from './own-picks';

/** This spectator's picks by round, and the way to make the one for the round at hand. */
export function usePick({ code, connection, view, status }: ConnectedRoom) {
  const text = useCrowdTexts();
  const explain = useRefusalText();
  const picks = useOwnPicks(code);
  const { round } = view.room;

  // Picks live in a server's memory, and the one that answers now may have started since.
  useEffect(() => {
    const playerId = status === 'online' && pickIn(code, round);
    if (playerId) void connection.send({ type: 'pick', round, playerId });
  }, [code, connection, status, round]);

  async function pick(playerId: string) {
    const ack = await connection.send({ type: 'pick', round, playerId });
    if (ack.ok) keepPick({ code, round, playerId });
    else toast(ack.error.code === 'round-closed' ? text.closed : explain(ack.error), 'error');
  }
  return { picks, pick };
}
