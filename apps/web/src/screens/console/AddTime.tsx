import type { Profile } from '@letreiro/core';
import { useSeatsTexts } from '../../texts/seats';
import { Button } from '../../ui/controls/Button';
import { toast } from '../../ui/toasts/toast';
import { isolated } from '../../game/players/PlayerName';
import type { ControlledRoom } from './controlled-room';

const STEPS = [
  { seconds: 30, label: '30 s' },
  { seconds: 120, label: '2 min' },
];

interface Props {
  round: number;
  /** Without one, the time is for everybody. */
  player?: Profile;
  send: ControlledRoom['send'];
}

export function AddTime({ round, player, send }: Props) {
  const text = useSeatsTexts();

  async function add(seconds: number, label: string) {
    const ack = await send({ type: 'add-time', round, seconds, playerId: player?.id });
    // The console shows the room's clock only, so one seat's extra time needs saying.
    if (ack.ok && player) toast(text.timeGiven(label, isolated(player.name)));
  }

  return STEPS.map(({ seconds, label }) => (
    <Button key={seconds} onClick={() => void add(seconds, label)}>
      +{label}
    </Button>
  ));
}
