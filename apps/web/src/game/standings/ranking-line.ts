import type { ReactNode } from 'react';

/** One line of a ranking, of a player or of a team. */
export interface RankingLine {
  id: string | number;
  name: string;
  /** Equals share a rank; null is unranked. */
  rank: number | null;
  points: number;
  /** Points won in the last round. */
  gained?: number;
  team?: number | null;
  /** A short remark, such as "out" or "3 words". */
  note?: ReactNode;
}
