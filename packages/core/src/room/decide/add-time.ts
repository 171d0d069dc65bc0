import type { CommandOf } from '../../schemas/commands';
import { elapsedMs, roundDeadline, seatDeadline } from '../clock';
import type { RoomEvent } from '../events';
import { seated, type Match, type Room } from '../state';
import { accept, reject, type Decision } from './decision';

/** Adds time for all or for one seat. Whoever had run out of it gets their board back. */
export function addTime(
  room: Room,
  match: Match,
  command: CommandOf<'add-time'>,
  now: number,
): Decision {
  const { playerId: seat, seconds } = command;
  const given = seated(room)
    .filter(({ profile }) => !profile.watching)
    .map(({ profile }) => profile.id)
    .filter((id) => (seat ?? id) === id);
  const timedOut = given.filter((id) => match.cards.get(id)?.play?.timedOut);
  if (seat && !match.round.playing.has(seat) && timedOut.length === 0)
    return reject('round-closed');
  const deadline = seat ? seatDeadline(match, seat) : roundDeadline(match);
  if (deadline === null) return reject('wrong-phase');

  // A clock that stands at 0:00 gets the whole gift, however long ago it ran out.
  const ms = seconds * 1000 + Math.max(0, (match.round.pausedAt ?? now) - deadline);
  const hasTime = (id: string) =>
    (seatDeadline(match, id) ?? 0) + ms > (match.round.pausedAt ?? now);
  const seats = timedOut.filter(hasTime);
  const reopened: RoomEvent[] = seats.length > 0 ? [{ type: 'plays-reopened', seats }] : [];
  // Whoever sat down at 0:00 got no word. Those who sit out get theirs when they return.
  const dealt = given
    .filter((id) => !match.cards.get(id)?.play && !match.round.sittingOut.has(id))
    .map((id): RoomEvent => ({
      type: 'dealt',
      seat: id,
      round: match.round.number,
      ms: elapsedMs(match, now),
    }));
  return accept([{ type: 'time-added', ms, ...(seat && { seat }) }, ...reopened, ...dealt]);
}
