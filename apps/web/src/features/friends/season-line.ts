import type { FriendsView } from '@letreiro/core';
import { useFriendsTexts } from '../../texts/friends';

const MOST_NAMED = 6;

/** "Season 2: Ana 3 × Bia 1", in wins. Empty before the season's first match. */
export function useSeasonLine(
  club: FriendsView | null,
  season = club?.seasons.length ?? 0,
): string {
  const text = useFriendsTexts();
  const scores = (club?.standings ?? [])
    .filter(({ played }) => played > 0)
    .slice(0, MOST_NAMED)
    .map(({ name, wins }) => `${name} ${wins}`);
  return scores.length > 0 ? `${text.season(season)}: ${scores.join(' × ')}` : '';
}
