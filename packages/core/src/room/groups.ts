import type { RoomEvent } from './events';
import { holdsPlace, type Match, type Room, type Seat } from './state';

const countIn = (match: Pick<Match, 'puzzles'>): number => match.puzzles[0]?.length ?? 1;

/** Which of a round's words a seat plays. Without teams, the order of joining mixes well enough. */
export const groupOf = (match: Match, { profile, order }: Seat): number =>
  match.groups.get(profile.id) ?? order % countIn(match);

const isPlaying = ({ status, profile }: Seat): boolean => status === 'seated' && !profile.watching;

/** Deals each team's members round the groups from the first, so that teams get the same words. */
export function dealGroups(room: Room, match: Pick<Match, 'puzzles'>): RoomEvent[] {
  const count = countIn(match);
  if (count === 1 || room.settings.teams === 0) return [];
  const seats = [...room.seats.values()].sort(
    (a, b) => Number(isPlaying(b)) - Number(isPlaying(a)),
  );
  const dealt = new Map<number | undefined, number>();
  const groups: Record<string, number> = {};
  for (const { profile } of seats) {
    const before = dealt.get(profile.team) ?? 0;
    groups[profile.id] = before % count;
    dealt.set(profile.team, before + 1);
  }
  return [{ type: 'groups-dealt', groups }];
}

/** Puts a latecomer in the group that their team has fewest of. */
export function groupLatecomer(room: Room, match: Match, id: string, team?: number): RoomEvent[] {
  if (countIn(match) === 1 || team === undefined) return [];
  const mates = [...room.seats.values()].filter(
    (seat) => seat.profile.team === team && holdsPlace(seat) && !seat.profile.watching,
  );
  const sizes = Array.from(
    { length: countIn(match) },
    (_, group) => mates.filter((seat) => groupOf(match, seat) === group).length,
  );
  return [{ type: 'groups-dealt', groups: { [id]: sizes.indexOf(Math.min(...sizes)) } }];
}
