import { KIND_RULES } from '../../kinds';
import type { Result } from '../../points';
import type { Place } from '../../views/view';
import { knowsAnswers, seated } from '../state';
import type { Match, Play, Room, Scorecard, Seat } from '../state';

export type RevealedPlay = Play & { result: Result };

/** A seat with the plays that a report may show. All that a report says comes from these. */
export interface Entrant {
  seat: Seat;
  card: Scorecard;
  plays: RevealedPlay[];
  /** The plays that were cut short, and count for nothing. */
  interrupted: Play[];
  unranked: boolean;
  /** Set once the match has ended, for those whom it ranks. */
  place: Place | undefined;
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
    const interrupted = card?.plays.filter(({ revealed, result }) => revealed && !result) ?? [];
    if (!card || plays.length + interrupted.length === 0) return [];
    const place = match.final?.places[seat.profile.id];
    const unranked = match.final ? !place : knowsAnswers(seat, settings);
    return { seat, card, plays, interrupted, unranked, place };
  });
}
