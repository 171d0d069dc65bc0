import { KIND_RULES } from '../../kinds';
import type { Result } from '../../points';
import { knowsAnswers, seated } from '../state';
import type { Match, Play, Room, Scorecard, Seat } from '../state';

export type RevealedPlay = Play & { result: Result };

/** A seat with the plays that a report may show. All that a report says comes from these. */
export interface Entrant {
  seat: Seat;
  card: Scorecard;
  plays: RevealedPlay[];
  unranked: boolean;
}

const isRevealed = (play: Play): play is RevealedPlay => play.revealed && play.result !== null;

/** A seat's plays whose words it may know. */
export const revealedPlays = (match: Match, seat: string): RevealedPlay[] =>
  match.cards.get(seat)?.plays.filter(isRevealed) ?? [];

/** The seats with a revealed play in a match, leaving out those that were removed. */
export function entrantsOf(room: Room, match: Match): Entrant[] {
  const { settings } = match.setup;
  // A daily word is revealed seat by seat, and its host may be one who is still playing.
  if (KIND_RULES[settings.kind].words === 'daily' && match.round.playing.size > 0) return [];
  return seated(room).flatMap((seat) => {
    const card = match.cards.get(seat.profile.id);
    const plays = revealedPlays(match, seat.profile.id);
    if (!card || plays.length === 0) return [];
    return { seat, card, plays, unranked: knowsAnswers(seat, settings) };
  });
}
