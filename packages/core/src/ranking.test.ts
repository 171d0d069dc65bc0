import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MODES } from './modes';
import { rankOf, standings } from './ranking';

// Small numbers, so that ties are common.
const few = fc.nat(2);
const entrant = fc.record({
  name: fc.string(),
  unranked: fc.boolean(),
  outAfter: fc.option(few, { nil: undefined }),
  score: fc.record({ solved: few, guesses: few, timeMs: few, points: few }),
});

test.each(Object.keys(MODES))(
  "in a %s, a player's own rank is the one in the standings",
  (mode) => {
    fc.assert(
      fc.property(fc.array(entrant), (players) => {
        for (const { rank, player } of standings(players, mode)) {
          expect(rankOf(player, players, mode)).toBe(rank);
        }
      }),
    );
  },
);
