import type { ReactNode } from 'react';

/** One line of a ranking, of a player or of a team. */
export interface RankingLine {
  id: string | number;
  name: string;
  /** Equals share a rank; null is unranked. */
  rank: number | null;
  points: number;
  /** What ranks this line ahead of its points, such as "3 words". */
  figure?: string;
  /** What set it apart from a line with the same points. */
  tieBreak?: string;
  /** Points won in the last round. */
  gained?: number;
  team?: number | null;
  /** A short remark, such as "bot". */
  note?: ReactNode;
}

/** Those who share the first place. A match in which nobody scored has none. */
export const winnersOf = (lines: readonly RankingLine[]): RankingLine[] =>
  lines.filter(({ rank, points }) => rank === 1 && points > 0);
