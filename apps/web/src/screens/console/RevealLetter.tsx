import { mayNow, type PlayerView } from '@letreiro/core';
import { useRef } from 'react';
import { MOMENT_MS } from '../../platform/second-press';
import { useSpeechTexts } from '../../texts/speech';
import { Button } from '../../ui/controls/Button';
import { toast } from '../../ui/toasts/toast';
import { isolated } from '../../game/players/PlayerName';
import type { ControlledRoom } from './controlled-room';

/** Gives a letter to one pupil, or to all. It never says which: the console may be on the wall. */
export function RevealLetter({ player, ...room }: ControlledRoom & { player?: PlayerView }) {
  const text = useSpeechTexts();
  const pressedAt = useRef(-Infinity);
  if (!mayNow(room, player ? 'reveal-seat-letter' : 'reveal-letter')) return null;
  if (player && (player.round === undefined || player.result)) return null;

  async function reveal(at: number) {
    // A letter cannot be taken back, so a double click must give only one.
    if (at - pressedAt.current < MOMENT_MS) return;
    pressedAt.current = at;
    const { round } = room.view.room;
    const { ok } = await room.send({ type: 'reveal-letter', round, playerId: player?.id });
    if (ok) toast(player ? text.revealedTo(isolated(player.name)) : text.revealedToAll);
  }

  return (
    <Button icon="eye" onClick={({ timeStamp }) => void reveal(timeStamp)}>
      {text.reveal}
    </Button>
  );
}
