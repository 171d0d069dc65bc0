// What a player may do with their own seat.
import { isTimeFor } from '../../permissions';
import type { RoomEvent } from '../events';
import { closePlays } from '../rounds';
import { phaseOf, type Room, type Seat } from '../state';
import { comeBack } from './come-back';
import { accept, reject, type Decision } from './decision';
import { isFull } from './join';

/** Switches a seat between playing and watching, between rounds. */
export function watch(room: Room, { profile }: Seat, watching: boolean): Decision {
  if (!isTimeFor('watch', phaseOf(room))) return reject('wrong-phase');
  if (watching === Boolean(profile.watching)) return accept([]);
  return accept([{ type: 'seat-changed', seat: profile.id, change: { watching } }]);
}

/** Gives up the word at hand and the place in the room. What the seat has scored stays. */
export function leave({ match, ready }: Room, { profile: { id, left } }: Seat, now: number) {
  if (left) return accept([]);
  const events: RoomEvent[] = [
    { type: 'seat-changed', seat: id, change: { left: true, watching: true } },
  ];
  if (ready.has(id)) events.push({ type: 'seat-unready', seat: id });
  if (match?.round.playing.has(id)) {
    if (!match.round.yetToGuess.has(id)) events.push(...closePlays(match, [id], now));
    else events.push({ type: 'sat-out', seats: [id] });
  }
  return accept(events);
}

/** Takes back a seat that was left, and deals it into a round that it has not played. */
export function rejoin(room: Room, { profile }: Seat, now: number): Decision {
  if (!profile.left) return accept([]);
  if (room.locked && !profile.host) return reject('room-locked');
  if (isFull(room)) return reject('room-full');
  const change = { left: false, watching: false };
  return accept([
    { type: 'seat-changed', seat: profile.id, change },
    ...comeBack(room, { ...profile, ...change }, now),
  ]);
}
