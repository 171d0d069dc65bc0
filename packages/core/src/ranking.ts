import { MODES, type Contender, type ModeName } from './modes';

/** A place in the standings. Equals share a rank; an unranked player has none. */
export interface Standing<Player> {
  rank: number | null;
  player: Player;
}

type Entrant = Contender & { name: string; unranked?: boolean; place?: { rank: number } };

const names = new Intl.Collator('pt-BR', { numeric: true });

/** Everyone in order, equals by name, with the unranked at the end. A fixed place is kept. */
export function standings<Player extends Entrant>(
  players: readonly Player[],
  mode: ModeName,
): Standing<Player>[] {
  const { compare } = MODES[mode];
  const sorted = [...players].sort((a, b) => compare(a, b) || names.compare(a.name, b.name));
  const places: Standing<Player>[] = [];
  for (const player of sorted.filter(({ unranked }) => !unranked)) {
    const above = places.at(-1);
    const tied = above && compare(above.player, player) === 0;
    places.push({ rank: player.place?.rank ?? (tied ? above.rank : places.length + 1), player });
  }
  const unranked = sorted.filter((player) => player.unranked);
  return [...places, ...unranked.map((player) => ({ rank: null, player }))];
}

/** A figure that counts only between players who are level on points. */
export type TieBreak = 'guesses' | 'timeMs';

/** What set the player at `index` of the {@link standings} apart from neighbours with equal points. */
export function tieBreaksAt(
  places: readonly Standing<Contender>[],
  index: number,
  mode: ModeName,
): TieBreak[] {
  const own = places[index];
  if (!own?.rank) return [];
  const nearest = (step: number) => {
    let at = index;
    while (places[at]?.rank === own.rank) at += step;
    return places[at];
  };
  const reasons = [nearest(-1), nearest(1)].map(
    (other) => other?.rank && MODES[mode].decidedBy(own.player, other.player),
  );
  return (['guesses', 'timeMs'] as const).filter((figure) => reasons.includes(figure));
}

/** One player's rank in the {@link standings}, without sorting everyone. */
export function rankOf(
  player: Entrant,
  players: readonly Entrant[],
  mode: ModeName,
): number | null {
  if (player.unranked) return null;
  if (player.place) return player.place.rank;
  const { compare } = MODES[mode];
  return 1 + players.filter((other) => !other.unranked && compare(other, player) < 0).length;
}

/** Each team's mean, where every name on a seat counts as a member. Teams count from 0. */
export function teamMeans(
  teams: number,
  seats: readonly { team?: number; partners?: string[]; points: number }[],
): number[] {
  return Array.from({ length: teams }, (_, team) => {
    const members = seats
      .filter((seat) => seat.team === team)
      .flatMap(({ partners = [], points }) => [points, ...partners.map(() => points)]);
    return Math.round(members.reduce((sum, points) => sum + points, 0) / (members.length || 1));
  });
}
