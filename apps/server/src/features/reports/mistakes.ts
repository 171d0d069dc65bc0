import type { MistakeKind, Misspelling, ReportMistake } from '@letreiro/core';
import { countMisspellings, misspellingsOf, type Entrant, type Match } from '@letreiro/core/room';

const MOST_EXAMPLES = 5;

/** The spelling mistakes of a match by kind. A guess with two kinds counts under both. */
export function reportMistakes(match: Match, entrants: readonly Entrant[]): ReportMistake[] {
  const byKind = new Map<MistakeKind, { made: Misspelling[]; seats: Set<Entrant> }>();
  for (const entrant of entrants.filter(({ seat, unranked }) => !seat.profile.bot && !unranked)) {
    for (const misspelling of entrant.plays.flatMap((play) => misspellingsOf(match, play))) {
      for (const kind of misspelling.kinds) {
        const tally = byKind.get(kind) ?? { made: [], seats: new Set() };
        tally.made.push(misspelling);
        tally.seats.add(entrant);
        byKind.set(kind, tally);
      }
    }
  }
  return Array.from(byKind, ([kind, { made, seats }]) => ({
    kind,
    count: made.length,
    seats: seats.size,
    examples: countMisspellings(made).slice(0, MOST_EXAMPLES),
  })).sort((a, b) => b.seats - a.seats || b.count - a.count);
}
