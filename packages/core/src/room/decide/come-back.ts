import type { Profile } from '../../views/view';
import { hasTimeLeft, seatDeadline } from '../clock';
import type { RoomEvent } from '../events';
import { dealNext } from '../rounds';
import type { Room } from '../state';
import { dealIn } from './join';

/** Gives a seat that was out of the room what it could play now, had it stayed. */
export function comeBack(room: Room, profile: Profile, now: number): RoomEvent[] {
  const { match } = room;
  const play = match?.cards.get(profile.id)?.play;
  if (match?.phase !== 'playing' || !play?.result || profile.watching) {
    return dealIn(room, profile, now);
  }
  if (!play.timedOut) return hasTimeLeft(match, now) ? dealNext(match, profile.id, now) : [];
  const wasGivenTime = (match.round.pausedAt ?? now) < (seatDeadline(match, profile.id) ?? 0);
  return wasGivenTime ? [{ type: 'plays-reopened', seats: [profile.id] }] : [];
}
