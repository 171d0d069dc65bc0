import type { Result } from '@letreiro/core';
import { knowsAnswers, seated } from '@letreiro/core/room';
import type { Card, Match, Play, Room, Seat } from '@letreiro/core/room';

export type RevealedPlay = Play & { result: Result };

/** A seat with the plays that a report may show. All that a report says comes from these. */
export interface Entrant {
  seat: Seat;
  card: Card;
  plays: RevealedPlay[];
  unranked: boolean;
}

const isRevealed = (play: Play): play is RevealedPlay => play.revealed && play.result !== null;

/** The seats with a revealed play in a match, leaving out those that were removed. */
export function entrantsOf(room: Room, match: Match): Entrant[] {
  const { settings } = match.setup;
  // A daily word is revealed seat by seat, and its host may be one who is still playing.
  if (settings.kind === 'daily' && match.round.playing.size > 0) return [];
  return seated(room).flatMap((seat) => {
    const card = match.cards.get(seat.profile.id);
    const plays = card?.plays.filter(isRevealed) ?? [];
    if (!card || plays.length === 0) return [];
    return { seat, card, plays, unranked: knowsAnswers(seat, settings) };
  });
}

/** The rows on a play's board: its own or, on a shared board, every team's in the order of play. */
export function boardRows(match: Match, play: Play): Play['rows'] {
  if (!match.setup.settings.sharedBoard) return play.rows;
  return [...match.cards.values()]
    .flatMap(({ plays }) => plays.find(({ round }) => round === play.round)?.rows ?? [])
    .sort((a, b) => a.ms - b.ms);
}
