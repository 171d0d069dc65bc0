import type { RankingLine } from '../../game/standings/ranking-line';

/** Those who may be ranked in front of everyone: who has scored, and is not in the last place. */
export function withoutTheLast(entries: readonly RankingLine[]): RankingLine[] {
  const last = Math.max(2, ...entries.map(({ rank }) => rank ?? 0));
  return entries.filter(({ rank, points }) => rank !== null && rank < last && points > 0);
}

/** Puts `wanted` on the wall. Whoever is there already keeps their place, so no board jumps. */
export function keepPlaces(places: readonly string[], wanted: readonly string[]): string[] {
  const newcomers = wanted.filter((id) => !places.includes(id));
  const kept = places.flatMap((id) => (wanted.includes(id) ? id : (newcomers.shift() ?? [])));
  return [...kept, ...newcomers];
}
