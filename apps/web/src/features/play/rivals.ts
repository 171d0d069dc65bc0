import { MODES, type PlayerView, type RoomView } from '@letreiro/core';

/** The others in the round, from the nearest in the standings to the farthest. */
export function rivalsOf({ room, players, me }: RoomView): PlayerView[] {
  // Equals stay in the order of joining: sorting a crowd by name at every update is slow.
  const order = players
    .filter(({ watching, round }) => (room.phase === 'playing' ? round !== undefined : !watching))
    .sort(MODES[room.settings.mode].compare);
  const own = order.findIndex(({ id }) => id === me?.playerId);
  return order
    .map((player, place) => ({ player, distance: Math.abs(place - own) }))
    .filter(({ distance }) => distance > 0)
    .sort((a, b) => a.distance - b.distance)
    .map(({ player }) => player);
}

/** The nearest few, in the order in which they joined, so that boards do not swap places. */
export function nearest(rivals: PlayerView[], count: number, players: PlayerView[]): PlayerView[] {
  const chosen = new Set(rivals.slice(0, count));
  return players.filter((player) => chosen.has(player));
}

/** Too many for the standings to fit beside their boards, or for their tiles to move. */
export const isCrowd = (rivals: PlayerView[]): boolean => rivals.length > 6;
