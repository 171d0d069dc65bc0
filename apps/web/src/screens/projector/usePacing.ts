import { useEffect, useState } from 'react';
import { takePress } from '../../platform/second-press';
import { useKeyDown } from '../../platform/useKeyDown';
import { useCommand } from '../../connection/useCommand';
import type { ConnectedRoom } from '../../connection/useRoom';
import { intentOf } from './keys';

/** How long the last round's words stay up before the podium. */
const LAST_REVEAL_MS = 10_000;

/** Listens to the host's keys. Says whether the podium's moment has come, or a question must first. */
export function usePacing({ connection, view: { room, host } }: ConnectedRoom) {
  const send = useCommand(connection);
  const [seenRound, setSeenRound] = useState<number>();
  const [askedRound, setAskedRound] = useState<number>();
  const { round, phase } = room;
  const hasReveal = room.reveal.length > 0;

  useEffect(() => {
    if (!hasReveal) return;
    const timer = setTimeout(() => setSeenRound(round), LAST_REVEAL_MS);
    return () => clearTimeout(timer);
  }, [hasReveal, round]);

  useKeyDown((event) => {
    if (!host || event.repeat) return;
    if (event.target instanceof Element && event.target.closest('button, dialog')) return;
    const intent = intentOf(event.key, room);
    if (!intent && !(phase === 'finished' && event.key === ' ')) return;
    event.preventDefault();
    if (!takePress({ at: event.timeStamp, meaning: intent?.type ?? 'podium' })) return;
    if (intent?.type === 'end' && round === room.lastRound) setAskedRound(round);
    else if (intent) void send(intent);
    else setSeenRound(round);
  });

  return {
    showsPodium: phase === 'finished' && (!hasReveal || seenRound === round),
    ending: {
      open: phase === 'playing' && askedRound === round,
      onConfirm: () => send({ type: 'end', round }),
      onClose: () => setAskedRound(undefined),
    },
  };
}
