import { triesFor, type BoardCount, type PlayerView } from '@letreiro/core';
import { memo } from 'react';
import { useGameTexts } from '../../texts/game';
import { useWatchTexts } from '../../texts/watch';
import { Icon } from '../../ui/controls/Icon';
import { MiniBoard } from '../board/MiniBoard';
import { PlayerName } from '../players/PlayerName';
import { TeamEmblem } from '../players/TeamEmblem';
import { seatName, teamOf } from '../players/seat';
import { boardAspect } from './aspect';
import styles from './PlayerBoard.module.css';

interface Props {
  player: PlayerView;
  /** The room's word length. A player on a word of another length is fitted into the same space. */
  length: number;
  boards: BoardCount;
  /** In place of the seat's whole name. */
  caption?: string;
  /** Letters seen live, in place of those of the reveal. */
  words?: PlayerView['words'];
  /** Counts the words solved, as a sprint does. */
  countsWords: boolean;
}

/** A player's boards over their name, as wide as the container. It never changes size. */
export const PlayerBoard = memo(function PlayerBoard({
  player,
  length,
  boards,
  caption = seatName(player),
  words = player.words,
  countsWords,
}: Props) {
  const text = useWatchTexts();
  const { notes } = useGameTexts();
  const { id, name, bot, rows, result, score } = player;
  const team = teamOf(player);
  const ownLength = rows[0]?.[0]?.length ?? length;
  const aspect = boardAspect(length, boards);
  return (
    <div className={styles.player} data-player={id} data-solved={result?.solved}>
      <div className={styles.slot} style={{ aspectRatio: aspect }}>
        <div style={{ width: `${100 * Math.min(1, boardAspect(ownLength, boards) / aspect)}%` }}>
          <MiniBoard
            length={ownLength}
            tries={triesFor(boards)}
            boards={boards}
            rows={rows}
            words={words}
            name={name}
          />
        </div>
        {countsWords && score.solved > 0 && (
          <span className={styles.badge} role="img" aria-label={text.words(score.solved)}>
            {score.solved}
          </span>
        )}
        {!countsWords && result?.solved && !words && (
          <span className={styles.badge}>
            <Icon name="check" />
          </span>
        )}
      </div>
      <div className={styles.caption} data-bot={Boolean(bot)}>
        {team !== undefined && <TeamEmblem team={team} />}
        <PlayerName name={caption} />
        {bot && <small>{notes.bot}</small>}
      </div>
    </div>
  );
});
