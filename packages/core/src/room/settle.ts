import { hasOwnClocks, isPacedByGroup } from '../kinds';
import { cipherKeyDue, nextTimeout, roundDeadline, seatDeadline } from './clock';
import type { Attendance, Context } from './context';
import type { RoomEvent } from './events';
import { closePlays, endMatch, endRound, openSeats, startMatch, startRound } from './rounds';
import { seated, seatOf, type Match, type Room } from './state';

/** The people who would be dealt into a round. */
const people = (room: Room): string[] =>
  seated(room).flatMap(({ profile }) => (profile.bot || profile.watching ? [] : profile.id));

/** Among friends, nobody waits for a player who has gone; but a room that all have left waits. */
function onlyAbsenteesRemain(room: Room, match: Match, { isPresent }: Attendance): boolean {
  if (!isPacedByGroup(room.settings.kind)) return false;
  for (const seat of match.round.playing) {
    if (seatOf(room, seat).profile.bot || isPresent(seat)) return false;
  }
  return people(room).some(isPresent);
}

function allAreReady(room: Room, { isPresent, isConnected }: Attendance): boolean {
  if (room.ready.size === 0) return false;
  const present = people(room).filter(isPresent);
  return present.some(isConnected) && present.every((seat) => room.ready.has(seat));
}

function isRoundOver(room: Room, match: Match, { now, attendance }: Context): boolean {
  const { endCalled, anyFinished, playing, pausedAt } = match.round;
  if (endCalled !== null) return true;
  if (hasOwnClocks(room.settings.kind)) return false;
  if (playing.size > 0) {
    return anyFinished && pausedAt === null && onlyAbsenteesRemain(room, match, attendance);
  }
  // A round that nobody is in waits for a latecomer or an undone removal, until its time is up.
  return anyFinished || (pausedAt ?? now) >= (roundDeadline(match) ?? Infinity);
}

function settlePlay(room: Room, match: Match, context: Context): RoomEvent[] {
  const { round } = match;
  const { now } = context;
  if (isRoundOver(room, match, context)) {
    const open = openSeats(match);
    return open.length > 0 ? closePlays(match, open, now) : endRound(room, match, now);
  }
  if (round.pausedAt !== null) return [];
  if (now >= (nextTimeout(match, now) ?? Infinity)) {
    const late = [...round.playing].filter(
      (seat) => now >= (seatDeadline(match, seat) ?? Infinity),
    );
    return closePlays(match, late, now);
  }
  return now >= (cipherKeyDue(match) ?? Infinity) ? [{ type: 'cipher-key-shown' }] : [];
}

/**
 * The next step that the room takes by itself, because time has passed or everyone is done.
 * Commit it and ask again, until there is none, before deciding any command.
 */
export function settle(room: Room, context: Context): RoomEvent[] {
  const { match } = room;
  const { now, attendance } = context;
  if (!match) return [];
  const { round } = match;
  // Only the host can resume, and friends should not wait for one who has gone.
  const isAbandoned = isPacedByGroup(room.settings.kind) && !attendance.isHostPresent();
  if (round.pausedAt !== null && isAbandoned && people(room).some(attendance.isConnected)) {
    return [{ type: 'resumed' }];
  }
  switch (match.phase) {
    case 'countdown':
      return round.pausedAt === null && now >= round.startsAt ? [{ type: 'round-opened' }] : [];
    case 'playing':
      return settlePlay(room, match, context);
    case 'results': {
      const timeIsUp =
        now >= (round.nextAt ?? Infinity) && people(room).some(attendance.isConnected);
      return timeIsUp || allAreReady(room, attendance)
        ? startRound(room, round.number + 1, now)
        : [];
    }
    case 'finished':
      if (match.endedAt === null) return endMatch(room, match);
      return allAreReady(room, attendance) ? startMatch(room, context) : [];
  }
}

/** When time alone next gives a settled room something to do. */
export function nextDeadline({ match }: Room, now: number): number | null {
  if (!match || match.round.pausedAt !== null) return null;
  switch (match.phase) {
    case 'countdown':
      return match.round.startsAt;
    case 'playing': {
      const soonest = Math.min(
        nextTimeout(match, now) ?? Infinity,
        cipherKeyDue(match) ?? Infinity,
      );
      return soonest === Infinity ? null : soonest;
    }
    case 'results':
      // Once this has passed, the next round waits for a person rather than for the clock.
      return now < (match.round.nextAt ?? 0) ? match.round.nextAt : null;
    case 'finished':
      return null;
  }
}
