import type { Profile } from '../../views/view';
import type { Context } from '../context';
import type { RoomEvent } from '../events';
import { shuffled } from '../puzzles';
import { holdsPlace, type Room } from '../state';

const headCount = ({ partners = [] }: Profile): number => 1 + partners.length;

const smallest = (sizes: number[]): number => sizes.indexOf(Math.min(...sizes));

/** The team that a new seat joins, if the room has teams. */
export function smallestTeam({ settings, seats }: Room): number | undefined {
  if (settings.teams === 0) return undefined;
  const sizes = Array<number>(settings.teams).fill(0);
  for (const seat of seats.values()) {
    const { team = 0 } = seat.profile;
    if (holdsPlace(seat)) sizes[team] = (sizes[team] ?? 0) + headCount(seat.profile);
  }
  return smallest(sizes);
}

/** Deals every seat at random into teams of about as many people. */
export function dealTeams(room: Room, count: number, { randomInt }: Context): RoomEvent {
  const teams: Record<string, number> = {};
  const sizes = Array<number>(count).fill(0);
  const weighed = shuffled([...room.seats.values()], randomInt).map((seat) => ({
    id: seat.profile.id,
    heads: holdsPlace(seat) ? headCount(seat.profile) : 0,
  }));
  for (const { id, heads } of count > 0 ? weighed.sort((a, b) => b.heads - a.heads) : []) {
    const team = smallest(sizes);
    teams[id] = team;
    sizes[team] = (sizes[team] ?? 0) + heads;
  }
  return { type: 'teams-dealt', teams };
}
