import { MODES, rankOf, type RoomView } from '@letreiro/core';
import { memo } from 'react';
import { usePlayTexts } from '../../texts/play';
import { useSpectatorsTexts } from '../../texts/spectators';
import { ownPlayer } from '../../connection/own-player';
import { PlayerName } from '../../game/players/PlayerName';
import styles from './Leaders.module.css';

const SHOWN = 3;
/** Up to a class, a low screen keeps the line for the board, and the header has the place. */
const CLASS = 40;

/** Who leads a room that is too large for its standings, and this seat's place, in one slim line. */
export const Leaders = memo(function Leaders({ view }: { view: RoomView }) {
  const text = useSpectatorsTexts();
  const { rank } = usePlayTexts();
  const { players } = view;
  const { mode } = view.room.settings;
  const own = ownPlayer(view);
  const scorers = players.filter(({ unranked, score }) => !unranked && score.points > 0);
  const leaders = scorers.sort(MODES[mode].compare).slice(0, SHOWN);
  const shown = own && !own.unranked && !leaders.includes(own) ? [...leaders, own] : leaders;
  return (
    <ol className={styles.leaders} aria-label={text.leaders} data-spare={players.length <= CLASS}>
      {leaders.length === 0 ? (
        <li>{text.noPoints(players.length)}</li>
      ) : (
        shown.map((player) => (
          <li key={player.id} aria-current={player === own}>
            <b>{rank(rankOf(player, players, mode) ?? 0)}</b>{' '}
            {player === own ? text.you : <PlayerName name={player.name} />}{' '}
            <small>{player.score.points}</small>
          </li>
        ))
      )}
    </ol>
  );
});
