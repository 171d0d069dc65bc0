import { standings, triesFor, type PlayerView, type RoomView } from '@letreiro/core';
import { useChallengeTexts } from '../../texts/challenge';
import { Empty } from '../../ui/feedback/states';
import { Card } from '../../ui/frame/Card';
import { MiniBoard } from '../../game/board/MiniBoard';
import { PlayerName } from '../../game/players/PlayerName';
import styles from './Attempts.module.css';

/** Everyone who has taken a challenge, best first: marks and no letters. */
export function Attempts({ view: { room, players } }: { view: RoomView }) {
  const text = useChallengeTexts();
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
