import { hasOwnClocks, isDiscreet } from '../../kinds';
import type { Result } from '../../points';
import { isOwnPaceMatch } from '../../settings';
import type { Place } from '../../views/view';
import { hostKnowsAnswers, knowsAnswers, seated } from '../state';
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

const isFinished = (play: Play): play is RevealedPlay => play.result !== null;

/** A seat's plays that a report or a club may have. A teacher follows homework as it is done. */
export const countedPlays = ({ cards, setup }: Match, seat: string): RevealedPlay[] =>
  cards.get(seat)?.plays.filter(isDiscreet(setup.settings.kind) ? isFinished : isRevealed) ?? [];

/** Whether words are revealed seat by seat, and the host may be one who has yet to play them. */
function isTooEarly({ setup: { settings }, round, endedAt }: Match): boolean {
  if (!hasOwnClocks(settings.kind) || hostKnowsAnswers(settings)) return false;
  return isOwnPaceMatch(settings) ? endedAt === null : round.playing.size > 0;
}

/** The seats with a revealed play in a match, leaving out those that were removed. */
export function entrantsOf(room: Room, match: Match): Entrant[] {
  const { settings } = match.setup;
  if (isTooEarly(match)) return [];
  return seated(room).flatMap((seat) => {
    const card = match.cards.get(seat.profile.id);
    const plays = countedPlays(match, seat.profile.id);
    const interrupted = card?.plays.filter(({ revealed, result }) => revealed && !result) ?? [];
    if (!card || plays.length + interrupted.length === 0) return [];
    const place = match.final?.places[seat.profile.id];
    const unranked = match.final ? !place : knowsAnswers(seat, settings);
    return { seat, card, plays, interrupted, unranked, place };
  });
}
