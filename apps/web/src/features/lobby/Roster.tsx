import { mayNow, type PlayerView } from '@letreiro/core';
import { useState } from 'react';
import { useLobbyTexts } from '../../texts/lobby';
import { Button, IconButton } from '../../ui/controls/Button';
import { Card } from '../../ui/frame/Card';
import { useCommand } from '../../connection/useCommand';
import type { ConnectedRoom } from '../../connection/useRoom';
import { isolated, PlayerName } from '../../game/players/PlayerName';
import { TeamEmblem } from '../../game/players/TeamEmblem';
import { useTeamName } from '../../game/players/teams';
import { seatName } from '../../game/players/seat';
import { AddBotButtons } from './AddBotButtons';
import styles from './lobby.module.css';

const MOST_SHOWN = 100;

interface SeatProps {
  player: PlayerView;
  room: ConnectedRoom;
  onRemove: () => void;
}

function Seat({ player, room, onRemove }: SeatProps) {
  const text = useLobbyTexts().room;
  const teamName = useTeamName();
  const send = useCommand(room.connection);
  const {
    me,
    room: { settings },
  } = room.view;
  const { id: playerId, team, bot } = player;
  const name = isolated(player.name);
  const isMe = playerId === me?.playerId;
  const isAway = !bot && !isMe && room.presence.away.includes(playerId);
  const labels = [
    isMe && text.you,
    player.host && text.host,
    bot && text.bot(text.levels[bot]),
    player.spare && text.spare,
    player.watching && text.watching,
    isAway && text.away,
    player.wins && text.wins(player.wins),
  ];
  const emblem = team !== undefined && <TeamEmblem team={team} />;
  return (
    <li data-away={isAway} aria-current={isMe || undefined}>
      {team !== undefined && mayNow(room, 'set-team') ? (
        <Button
          variant="quiet"
          size="small"
          data-key={`team ${playerId}`}
          aria-label={text.changeTeam(name, teamName(team))}
          title={text.changeTeam(name, teamName(team))}
          onClick={() =>
            void send({ type: 'set-team', playerId, team: (team + 1) % settings.teams })
          }
        >
          {emblem}
        </Button>
      ) : (
        emblem
      )}
      <div>
        <PlayerName name={seatName(player)} />
        <small>{labels.filter(Boolean).join(' · ')}</small>
      </div>
      {mayNow(room, player.host ? 'remove-host' : 'remove') && !isMe && (
        <IconButton icon="close" label={text.remove(name)} onClick={onRemove} />
      )}
    </li>
  );
}

/** Who is in the room. The host also removes and restores, moves between teams, and adds bots. */
export function Roster({ room }: { room: ConnectedRoom }) {
  const text = useLobbyTexts().room;
  const send = useCommand(room.connection);
  const {
    players,
    me,
    host,
    room: { settings },
  } = room.view;
  const { spectators } = room.presence;
  const shown = players
    .filter(({ id }, index) => index < MOST_SHOWN || id === me?.playerId)
    .sort((a, b) => (a.team ?? 0) - (b.team ?? 0));
  // Only the host is told who was removed, so a deputy's page remembers its own removals.
  const [removedHere, setRemovedHere] = useState<PlayerView[]>([]);
  const removed = (host?.removed ?? removedHere).filter(
    ({ id, bot }) => !bot && !players.some((player) => player.id === id),
  );

  function remove(player: PlayerView) {
    setRemovedHere([...removedHere.filter(({ id }) => id !== player.id), player]);
    void send({ type: 'remove', playerId: player.id });
  }

  return (
    <Card
      title={text.players(players.length)}
      action={spectators > 0 && <small>{text.spectators(spectators)}</small>}
    >
      <ul className={styles.roster}>
        {shown.map((player) => (
          <Seat key={player.id} player={player} room={room} onRemove={() => remove(player)} />
        ))}
      </ul>
      {shown.length < players.length && <p>{text.more(players.length - shown.length)}</p>}
      {mayNow(room, 'add-bot') && (
        <div className={styles.buttons}>
          <AddBotButtons connection={room.connection} />
          {settings.teams > 0 && (
            <Button size="small" onClick={() => void send({ type: 'balance-teams' })}>
              {text.balance}
            </Button>
          )}
          {removed.map(({ id, name }) => (
            <Button
              key={id}
              variant="quiet"
              size="small"
              icon="back"
              onClick={() => void send({ type: 'restore', playerId: id })}
            >
              {text.restore(isolated(name))}
            </Button>
          ))}
        </div>
      )}
    </Card>
  );
}
