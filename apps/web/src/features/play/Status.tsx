import { hasOwnPace, isGroupRoom, rankOf, type RoomView } from '@letreiro/core';
import { usePlayTexts } from '../../texts/play';
import { Clock } from '../../ui/signboard/Clock';
import { useClockInSight } from '../../ui/toasts/useClockInSight';
import { ownPlayer } from '../../connection/own-player';
import type { ConnectedRoom } from '../../connection/useRoom';
import styles from './play.module.css';

/** Where this seat is in the match, counting from 1. */
const placeInMatch = ({ room, me }: RoomView) => ({
  round: (me?.play?.round ?? room.round) - room.firstRound + 1,
  rounds: room.lastRound - room.firstRound + 1,
});

/** "Round 2 of 3" or, in a sprint, "Word 7". */
export function useRoundName(view: RoomView): string {
  const text = usePlayTexts();
  const { round, rounds } = placeInMatch(view);
  return hasOwnPace(view.room.settings.mode) ? text.word(round) : text.round(round, rounds);
}

/** The header's round, rank and clock. */
export function Status({ room: { view, connection } }: { room: ConnectedRoom }) {
  const text = usePlayTexts();
  const {
    room: { settings, phase, startsAt, pausedAt },
    me,
    players,
  } = view;
  const { round, rounds } = placeInMatch(view);
  const isShared = isGroupRoom(settings.kind);
  const hasRanks = isShared && players.length > 1 && players.some(({ score }) => score.points > 0);
  const own = ownPlayer(view);
  const rank = hasRanks && own && rankOf(own, players, settings.mode);
  const isOpen = me?.play?.result === null;
  const deadline = isOpen ? me.play?.deadline : isShared && view.room.deadline;
  const stoppedAt = phase === 'countdown' ? startsAt : pausedAt;
  useClockInSight(typeof deadline === 'number');
  return (
    <>
      {isShared && !hasOwnPace(settings.mode) && rounds > 1 && (
        <span className={styles.round} role="img" aria-label={text.round(round, rounds)}>
          <span>{text.roundLabel} </span>
          {round}/{rounds}
        </span>
      )}
      {rank && (
        <span className={styles.rank} role="img" aria-label={text.yourRank(rank)}>
          {text.rank(rank)}
        </span>
      )}
      {typeof deadline === 'number' && (
        <Clock
          deadline={deadline}
          now={connection.now}
          pausedWith={stoppedAt === null ? null : deadline - stoppedAt}
          size="small"
        />
      )}
    </>
  );
}
