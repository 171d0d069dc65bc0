import {
  hasOwnPace,
  isContender,
  roundWinners,
  type PlayerView,
  type RoomView,
} from '@letreiro/core';

/** The one player who won the round that has just ended. After the last, the podium does the naming. */
export function roundWinnerOf({ room, players }: RoomView): PlayerView | undefined {
  const { mode, sharedBoard } = room.settings;
  if (room.phase !== 'results' || sharedBoard || hasOwnPace(mode)) return undefined;
  const [winner, level] = roundWinners(
    players.filter(isContender).flatMap(({ id, result }) => (result ? { id, result } : [])),
  );
  return level ? undefined : players.find(({ id }) => id === winner);
}
