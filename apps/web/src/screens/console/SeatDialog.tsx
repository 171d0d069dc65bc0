import { hasTeacher, triesFor, type PlayerView } from '@letreiro/core';
import { useState } from 'react';
import { useSeatsTexts } from '../../texts/seats';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Segmented } from '../../ui/controls/Segmented';
import { useSecondsLeft } from '../../ui/signboard/useSecondsLeft';
import { toast } from '../../ui/toasts/toast';
import { toFragment } from '../../connection/credentials';
import { range } from '../../game/board/layout';
import { isolated } from '../../game/players/PlayerName';
import { useTeamName } from '../../game/players/teams';
import { AddTime } from '../../game/round/AddTime';
import { activityOf, isAtWork } from './activity';
import styles from './console.module.css';
import type { ControlledRoom } from './controlled-room';
import { PrivateLink } from './PrivateLink';
import { SeatNamesForm } from './SeatNamesForm';
import { RevealLetter } from './RevealLetter';

interface Props extends ControlledRoom {
  player: PlayerView;
  onClose: () => void;
}

/** All that the host can do about one seat. */
export function SeatDialog({ player, onClose, ...controlled }: Props) {
  const { code, connection, send } = controlled;
  const { room } = controlled.view;
  const text = useSeatsTexts();
  const teamName = useTeamName();
  const [moved, setMoved] = useState<{ token: string; round: number } | null>(null);
  const { teams, sharedBoard, kind, boards } = room.settings;
  const playerId = player.id;
  const isPupil = hasTeacher(kind) && !sharedBoard && !player.bot;
  const activity = activityOf(player, room, false);
  const isTimeUp = useSecondsLeft(room.deadline ?? 0, connection.now) === 0;
  const canUseTime =
    isAtWork(activity) ||
    (isTimeUp && activity === 'missed' && player.rows.length < triesFor(boards));

  async function addTime(seconds: number, label: string) {
    const ack = await send({ type: 'add-time', round: room.round, seconds, playerId });
    // The console shows the room's clock only, so one seat's extra time needs saying.
    if (ack.ok) toast(text.timeGiven(label, isolated(player.name)));
  }

  async function moveSeat() {
    const ack = await send({ type: 'move-seat', playerId });
    if (ack.ok && ack.token) setMoved({ token: ack.token, round: room.round });
  }

  return (
    <Dialog open title={isolated(player.name)} onClose={onClose}>
      {moved?.round === room.round ? (
        <PrivateLink path={`/r/${code}${toFragment(moved)}`}>{text.seatLink}</PrivateLink>
      ) : (
        <>
          <SeatNamesForm profile={player} shareable={isPupil} send={send} onDone={onClose} />
          {teams > 0 && !sharedBoard && (
            <Segmented
              label={text.team}
              value={player.team ?? 0}
              options={range(teams).map((team) => ({ value: team, label: teamName(team) }))}
              onChange={(team) => void send({ type: 'set-team', playerId, team })}
            />
          )}
          {isPupil && room.deadline !== null && canUseTime && (
            <div className={styles.actions} role="group" aria-label={text.timeForOne}>
              <strong aria-hidden>{text.timeForOne}</strong>
              <AddTime onAdd={addTime} />
            </div>
          )}
          {isPupil && <RevealLetter {...controlled} player={player} />}
          {isPupil && (
            <div className={styles.stack}>
              <Button onClick={() => void moveSeat()}>{text.moveSeat}</Button>
              <p className={styles.hint}>{text.moveSeatHint}</p>
            </div>
          )}
          {!sharedBoard && (
            <Button
              variant="danger"
              onClick={() => {
                void send({ type: 'remove', playerId });
                onClose();
              }}
            >
              {text.remove}
            </Button>
          )}
        </>
      )}
    </Dialog>
  );
}
