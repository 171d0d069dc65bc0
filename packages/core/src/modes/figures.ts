import type { Score } from '../points';

/** What a mode ranks. */
export interface Contender {
  score: Score;
  /** The round that put this seat out; absent while it is in. */
  outAfter?: number;
}

/** Something that players are ranked by: how long they `lasted`, or a part of their score. */
export type Figure = 'lasted' | keyof Score;

/** More is better. Playing on after being put out must cost no place, so its effort is not counted. */
const MERIT: Record<Figure, (contender: Contender) => number> = {
  lasted: ({ outAfter }) => outAfter ?? Number.MAX_SAFE_INTEGER,
  solved: ({ score }) => score.solved,
  points: ({ score }) => score.points,
  guesses: ({ score, outAfter }) => (outAfter === undefined ? -score.guesses : 0),
  timeMs: ({ score, outAfter }) => (outAfter === undefined ? -score.timeMs : 0),
};

/** How a mode orders its contenders. */
export interface RankOrder {
  /** What decides a match, and then what breaks a tie. */
  figures: readonly [Figure, ...Figure[]];
  /** The figure that puts one above the other, unless they share a rank. */
  decidedBy: (a: Contender, b: Contender) => Figure | undefined;
  /** Negative when `a` ranks above `b`, and 0 when they share a rank. */
  compare: (a: Contender, b: Contender) => number;
}

/** The order in which the first figure that differs decides. */
export function orderBy(...figures: RankOrder['figures']): RankOrder {
  const decidedBy: RankOrder['decidedBy'] = (a, b) =>
    figures.find((figure) => MERIT[figure](a) !== MERIT[figure](b));
  return {
    figures,
    decidedBy,
    compare(a, b) {
      const figure = decidedBy(a, b);
      return figure ? MERIT[figure](b) - MERIT[figure](a) : 0;
    },
  };
}
