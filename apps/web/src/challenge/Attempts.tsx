import { standings, triesFor, type PlayerView, type RoomView } from '@letreiro/core';
import { MiniBoard } from '../board/MiniBoard';
import { Empty } from '../feedback/states';
import { Card } from '../frame/Card';
import { useMessages } from '../i18n/messages';
import { PlayerName } from '../players/PlayerName';
import styles from './challenge.module.css';
import { messages } from './messages';

/** Everyone who has taken a challenge, best first: marks and no letters. */
export function Attempts({ view: { room, players } }: { view: RoomView }) {
  const text = useMessages(messages);
  const { boards, mode } = room.settings;
  const outcome = ({ result }: PlayerView) =>
    !result ? text.playing : result.solved ? text.solvedIn(result.guesses) : text.missed;
  return (
    <Card title={text.attempts}>
      {players.length === 0 ? (
        <Empty title={text.nobody}>{text.comeBack}</Empty>
      ) : (
        <ol className={styles.attempts}>
          {standings(players, mode).map(({ player }) => (
            <li key={player.id} data-solved={player.result?.solved}>
              <MiniBoard
                length={room.prompt.length}
                tries={triesFor(boards)}
                boards={boards}
                rows={player.rows}
              />
              <strong>
                <PlayerName name={player.name} />
              </strong>
              <small>{outcome(player)}</small>
            </li>
          ))}
        </ol>
      )}
    </Card>
  );
}
