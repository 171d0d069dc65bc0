import { hasOwnPace } from '../modes';
import type { Crowd, PlayerView, RoomView } from '../views/view';

/** Whether a player can win the round at hand, or the one that is being counted down to. */
export const mayBePicked = ({ unranked, outAfter, watching, left }: PlayerView): boolean =>
  !unranked && outAfter === undefined && !watching && !left;

/**
 * Whether spectators may still pick the round's winner: until someone solves the word. A sprint is
 * one round, whose picks close at half time, or when someone gets through its last word.
 */
export function arePicksOpen({ room, players }: RoomView, now: number): boolean {
  if (room.phase !== 'playing') return room.phase === 'countdown';
  const rivals = players.filter(mayBePicked);
  if (!hasOwnPace(room.settings.mode)) return !rivals.some(({ result }) => result?.solved);
  const halfMs = (room.settings.roundSeconds ?? 0) * 500;
  return (
    (room.pausedAt ?? now) < (room.deadline ?? Infinity) - halfMs &&
    !rivals.some(({ round, result }) => result && round === room.lastRound)
  );
}

/** How a spectator's picks, by round, did in the match's rounds that have ended. */
export function scorePicks(picks: Record<number, string>, { winners }: Crowd) {
  const verdicts = Object.entries(winners).flatMap(([round, ids]) => {
    const pick = picks[Number(round)];
    return pick === undefined ? [] : ids.includes(pick);
  });
  return { right: verdicts.filter(Boolean).length, made: verdicts.length };
}
