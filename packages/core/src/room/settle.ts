import { hasOwnClocks, isPacedByGroup, KIND_RULES } from '../kinds';
import { deputyOf, isAttended, onlyAbsenteesRemain, people, sitOutOrReturn } from './absence';
import { cipherKeyDue, hasTimeLeft, nextTimeout, seatDeadline, undoDeadline } from './clock';
import type { Attendance, Context } from './context';
import { endMatch, endRound, isDecided } from './endings';
import type { RoomEvent } from './events';
import { closingOf } from './own-pace';
import { closePlays, startMatch, startRound } from './rounds';
import { openSeats, type Match, type Room } from './state';

/** A running server meets a deadline well within this. Later, the server or its network was away. */
const OUTAGE_MS = 10_000;

/** How many are ready, if that is everyone present and one of them is connected; otherwise 0. */
export function readyParty(room: Room, attendance: Attendance, ready = room.ready): number {
  if (ready.size === 0) return 0;
  const present = people(room).filter((seat) => attendance.isPresent(seat));
  const isWhole = present.some(attendance.isConnected) && present.every((seat) => ready.has(seat));
  return isWhole ? present.length : 0;
}

function isRoundOver(room: Room, match: Match, { now, attendance }: Context): boolean {
  const { endCalled, anyFinished, playing, pausedAt } = match.round;
  if (endCalled !== null) return true;
  if (hasOwnClocks(room.settings.kind)) return now >= closingOf(match);
  if ((pausedAt ?? now) < (undoDeadline(match) ?? 0)) return false;
  if (playing.size > 0) {
    if (!anyFinished || pausedAt !== null) return false;
    return onlyAbsenteesRemain(room, match, attendance) || isDecided(room, match);
  }
  // A round that nobody is in waits for a latecomer or an undone removal, until its time is up.
  return anyFinished || !hasTimeLeft(match, now);
}

/** Whether the round ends through no fault of those still playing it, and so is not their miss. */
const isCutShort = (room: Room, match: Match): boolean =>
  match.round.endCalled === 'match' || (match.round.playing.size > 0 && isDecided(room, match));

/** Whether a class's deadline went by long ago, and nothing has happened in the room since. */
function isOutage({ settings, lastEventAt }: Room, match: Match, now: number): boolean {
  if (!settings.adaptivePace || KIND_RULES[settings.kind].pace !== 'host') return false;
  const timeout = nextTimeout(match, now) ?? Infinity;
  return match.round.pausedAt === null && lastEventAt < timeout && now - timeout > OUTAGE_MS;
}

function settleClock(match: Match, now: number): RoomEvent[] {
  const timeout = nextTimeout(match, now) ?? Infinity;
  if (now < timeout) {
    return now >= (cipherKeyDue(match) ?? Infinity) ? [{ type: 'cipher-key-shown' }] : [];
  }
  const late = [...match.round.playing].filter(
    (seat) => now >= (seatDeadline(match, seat) ?? Infinity),
  );
  return closePlays(match, late, now).map((closed) => ({ ...closed, timedOut: true }));
}

function settlePlay(room: Room, match: Match, context: Context): RoomEvent[] {
  const { now } = context;
  // The class gets back the time since it was last heard from, which any other event would move.
  if (isOutage(room, match, now)) return [{ type: 'paused', since: room.lastEventAt }];
  const comings = sitOutOrReturn(room, match, context);
  if (comings.length > 0) return comings;
  if (isRoundOver(room, match, context)) {
    const open = isCutShort(room, match) ? [] : openSeats(match);
    return open.length > 0 ? closePlays(match, open, now) : endRound(room, match, now);
  }
  return match.round.pausedAt === null ? settleClock(match, now) : [];
}

/** Only the host's controls can resume, and friends should not wait for a host who has gone. */
const isAbandoned = (room: Room, attendance: Attendance): boolean =>
  isPacedByGroup(room.settings.kind) &&
  !attendance.isHostPresent() &&
  deputyOf(room, attendance) === undefined &&
  people(room).some(attendance.isConnected);

/**
 * The next step that the room takes by itself, because time has passed or everyone is done.
 * Commit it and ask again, until there is none, before deciding any command.
 */
export function settle(room: Room, context: Context): RoomEvent[] {
  const { match } = room;
  const { now, attendance } = context;
  if (!match) return [];
  const { round } = match;
  if (round.pausedAt !== null && isAbandoned(room, attendance)) return [{ type: 'resumed' }];
  switch (match.phase) {
    case 'countdown':
      return round.pausedAt === null && now >= round.startsAt ? [{ type: 'round-opened' }] : [];
    case 'playing':
      return settlePlay(room, match, context);
    case 'results': {
      const timeIsUp = now >= (round.nextAt ?? Infinity) && isAttended(room, attendance);
      return timeIsUp || readyParty(room, attendance) > 0
        ? startRound(room, round.number + 1, now)
        : [];
    }
    case 'finished':
      if (match.endedAt === null) return endMatch(room, match);
      // One person left alone did not ask to play alone. Asking when alone does start a match.
      return readyParty(room, attendance) > 1 ? startMatch(room, context) : [];
  }
}

/** When time alone next gives a settled room something to do. */
export function nextDeadline({ match }: Room, now: number): number | null {
  if (!match || match.round.pausedAt !== null) return null;
  switch (match.phase) {
    case 'countdown':
      return match.round.startsAt;
    case 'playing': {
      const undo = undoDeadline(match) ?? 0;
      const soonest = Math.min(
        nextTimeout(match, now) ?? Infinity,
        cipherKeyDue(match) ?? Infinity,
        undo > now ? undo : Infinity,
        closingOf(match),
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
