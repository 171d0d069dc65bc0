import { hasOwnPace } from '../../modes';
import type { Crowd } from '../../views/view';
import { roundWinners } from '../../watching/winners';
import { rankedSeats, scoreOf, type Match, type Room } from '../state';

/** Who won each round that has ended. A sprint is one round, and has the match's winners. */
export function winnersByRound(room: Room, match: Match): Crowd['winners'] {
  const seats = rankedSeats(room, match).map(({ profile }) => profile.id);
  if (hasOwnPace(match.setup.settings.mode)) {
    const { final, firstRound } = match;
    const hasWon = (id: string) => final?.places[id]?.rank === 1 && scoreOf(match, id).points > 0;
    return final ? { [firstRound]: seats.filter(hasWon) } : {};
  }
  const finishes = seats.flatMap((id) => {
    const { plays = [], outAfter = Infinity } = match.cards.get(id) ?? {};
    return plays.flatMap(({ round, result, revealed }) =>
      result && revealed && round <= outAfter ? { id, round, result } : [],
    );
  });
  return Object.fromEntries(
    [...new Set(finishes.map(({ round }) => round))].map((round) => [
      round,
      roundWinners(finishes.filter((finish) => finish.round === round)),
    ]),
  );
}
