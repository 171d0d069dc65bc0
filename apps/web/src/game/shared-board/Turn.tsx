import { isSolved, type RoomView } from '@letreiro/core';
import { useGameTexts } from '../../texts/game';
import { classes } from '../../ui/theme/classes';
import { PlayerName } from '../players/PlayerName';
import { TeamEmblem } from '../players/TeamEmblem';
import styles from './SharedBoard.module.css';

/** The team that guesses next or, once the round is over, the one that solved the word. */
export function Turn({
  view: { room, players },
  className,
}: {
  view: RoomView;
  className?: string;
}) {
  const text = useGameTexts().sharedBoard;
  const solverId = room.sharedBoard?.rows.find(({ marks }) => isSolved(marks))?.playerId;
  const shownId = solverId ?? (room.phase === 'playing' ? room.sharedBoard?.turn : null);
  const team = players.find(({ id }) => id === shownId);
  return (
    <p className={classes(styles.turn, className)} role="status">
      {team ? (
        <>
          <span>{solverId ? text.solvedBy : text.turnOf}</span>{' '}
          <strong>
            <span aria-hidden>
              <TeamEmblem team={team.team ?? 0} />
            </span>
            <PlayerName name={team.name} />
          </strong>
        </>
      ) : (
        room.reveal.length > 0 && text.unsolved
      )}
    </p>
  );
}
