import { hasOwnPace, MODES, type PlayerView, type RoomInfo, type RoomView } from '@letreiro/core';
import { useRankingTexts } from '../../texts/ranking';
import { useWatchTexts } from '../../texts/watch';

/** Those who have a board in this round or, before it opens, are about to. */
export const contestants = ({ room, players }: RoomView): PlayerView[] =>
  players.filter(
    ({ round, watching }) => round !== undefined || (!watching && room.phase === 'countdown'),
  );

/** Where the match stands, such as "Round 2 of 3". */
export function useRoundTitle({ settings, round, firstRound, lastRound }: RoomInfo): string {
  const text = useWatchTexts();
  if (hasOwnPace(settings.mode)) return text.sprint;
  return text.round(round - firstRound + 1, lastRound - firstRound + 1);
}

/** The same, or that the match has yet to start or is over. */
export function useMatchTitle(room: RoomInfo): string {
  const text = useWatchTexts();
  const roundTitle = useRoundTitle(room);
  if (room.phase === 'lobby') return text.waiting;
  return room.phase === 'finished' ? text.finished : roundTitle;
}

/** How the room as a whole is doing, such as "Solved by 12 of 40". */
export function useTotals(view: RoomView): string {
  const text = useWatchTexts();
  const { interrupted } = useRankingTexts();
  const players = contestants(view);
  const { mode } = view.room.settings;
  if (hasOwnPace(mode)) {
    return text.wordsSolved(players.reduce((sum, { score }) => sum + score.solved, 0));
  }
  if (view.room.reveal.some((word) => word.interrupted)) return interrupted;
  const solved = text.solvedBy(
    players.filter(({ result }) => result?.solved).length,
    players.length,
  );
  const stillIn = players.filter(({ outAfter, unranked }) => outAfter === undefined && !unranked);
  return MODES[mode].needsEveryRound ? `${solved} · ${text.stillIn(stillIn.length)}` : solved;
}
