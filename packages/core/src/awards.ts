/** In the order in which they are given. */
export const AWARDS = ['comeback', 'sharpest', 'luckiest', 'improved', 'quickest'] as const;
export type AwardName = (typeof AWARDS)[number];

/** `figure` is places climbed, mean skill, mean luck, points gained per word, or seconds. */
export interface Award {
  award: AwardName;
  playerId: string;
  figure: number;
}

/** What the awards look at in one player's match. */
export interface Showing {
  playerId: string;
  /** After each step that they had played by; the last is their final rank. */
  ranks: number[];
  /** For each word, in order. */
  points: number[];
  /** How long each solved word took. */
  solvesMs: number[];
  /** Each guess that was weighed. */
  guesses: { skill: number; luck: number }[];
}

const MOST_AWARDS = 4;
const PODIUM_RANKS = 3;
/** A mean of fewer guesses says nothing about a player. */
const FEWEST_GUESSES = 3;

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
const finalRank = ({ ranks }: Showing): number => ranks.at(-1) ?? Infinity;
const atLeast = (least: number, figure: number) => (figure >= least ? figure : null);

const meanOf = ({ guesses }: Showing, what: 'skill' | 'luck'): number =>
  guesses.length < FEWEST_GUESSES ? 0 : mean(guesses.map((guess) => guess[what]));

function improvement({ points }: Showing): number {
  const half = Math.floor(points.length / 2);
  return half === 0 ? 0 : mean(points.slice(-half)) - mean(points.slice(0, half));
}

/** Each award's figure, or null where praise for it would ring hollow. */
const FIGURES: Record<AwardName, (showing: Showing) => number | null> = {
  comeback: (showing) => atLeast(2, Math.max(...showing.ranks) - finalRank(showing)),
  sharpest: (showing) => atLeast(70, meanOf(showing, 'skill')),
  luckiest: (showing) => atLeast(55, meanOf(showing, 'luck')),
  improved: (showing) => atLeast(50, improvement(showing)),
  quickest: ({ solvesMs }) => (solvesMs.length > 0 ? Math.min(...solvesMs) / 1000 : null),
};

function bestFor(award: AwardName, showings: readonly Showing[]): Award | undefined {
  const sign = award === 'quickest' ? 1 : -1;
  const [best] = showings
    .flatMap((showing) => {
      const figure = FIGURES[award](showing);
      return figure === null ? [] : { showing, figure };
    })
    .sort((a, b) => sign * (a.figure - b.figure) || finalRank(a.showing) - finalRank(b.showing));
  return best && { award, playerId: best.showing.playerId, figure: Math.ceil(best.figure) };
}

/** Up to four awards, each for a different player. Those off the podium are served first. */
export function awardsFor(showings: readonly Showing[]): Award[] {
  if (showings.length < 2) return [];
  const given: Award[] = [];
  const offPodium = showings.filter((showing) => finalRank(showing) > PODIUM_RANKS);
  for (const pool of [offPodium, showings]) {
    for (const name of AWARDS.filter((name) => !given.some(({ award }) => award === name))) {
      const without = pool.filter(({ playerId }) => !given.some((a) => a.playerId === playerId));
      const award = bestFor(name, without);
      if (award && given.length < MOST_AWARDS) given.push(award);
    }
  }
  return AWARDS.flatMap((name) => given.filter(({ award }) => award === name));
}
