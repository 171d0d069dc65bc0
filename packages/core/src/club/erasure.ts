// How logs are written again without a person. Each keeps its events, in their places.
import type { HeldNames, RoomEvent } from '../room/events';
import type { Room } from '../room/state';
import type { ClubEvent } from './events';

/** What stands where an erased member's name did. */
const NO_NAME = '—';

/** A club's event without the names of erased members. */
export function clubEventWithout(erased: ReadonlySet<string>, event: ClubEvent): ClubEvent {
  if (event.type === 'member-renamed' && erased.has(event.member))
    return { ...event, name: NO_NAME };
  if (event.type !== 'members-added') return event;
  const members = event.members.map((one) =>
    erased.has(one.id) ? { ...one, name: NO_NAME } : one,
  );
  return { ...event, members };
}

/** Whether an erased member is, or ever was, on a seat of the room. */
export const hasSeated = ({ club }: Room, erased: ReadonlySet<string>): boolean =>
  [...(club?.everSeated ?? [])].some((id) => erased.has(id));

/**
 * Rewrites a room's events, which must be passed to it in order, without erased members. A name is
 * that of whoever held its place on the seat then; a guest's, of whoever was first said to.
 */
export function roomEventsWithout(erased: ReadonlySet<string>, all: readonly RoomEvent[]) {
  const holders = new Map<string, string[]>();
  for (const event of all) {
    if (event.type !== 'seat-assigned') continue;
    const known = holders.get(event.seat) ?? [];
    holders.set(event.seat, [...known, ...event.members.slice(known.length)]);
  }

  const blank = (seat: string, names: string[], from = 0) =>
    names.map((name, index) =>
      erased.has(holders.get(seat)?.[from + index] ?? '') ? NO_NAME : name,
    );
  const shown = <Names extends { name?: string; partners?: string[] }>(
    seat: string,
    of: Names,
  ) => ({
    ...of,
    ...(of.name && { name: blank(seat, [of.name]).join() }),
    ...(of.partners && { partners: blank(seat, of.partners, 1) }),
  });
  const typed = (seat: string, held?: HeldNames | null) =>
    held && { held: { ...held, names: blank(seat, held.names) } };

  return (event: RoomEvent): RoomEvent => {
    switch (event.type) {
      case 'seat-taken':
        return {
          ...event,
          profile: shown(event.profile.id, event.profile),
          ...typed(event.profile.id, event.held),
        };
      case 'seat-changed':
        return {
          ...event,
          change: shown(event.seat, event.change),
          ...typed(event.seat, event.held),
        };
      case 'seat-assigned':
        holders.set(event.seat, event.members);
        // An empty id keeps the partners in their places, for the next erasure.
        return { ...event, members: event.members.map((id) => (erased.has(id) ? '' : id)) };
      default:
        return event;
    }
  };
}
