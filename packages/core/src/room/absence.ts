// What a room does about people who are not there.
import { isGroupRoom, isPacedByGroup } from '../kinds';
import { HOLD_SECONDS } from '../settings';
import { hasTimeLeft } from './clock';
import type { Attendance, Context } from './context';
import type { RoomEvent } from './events';
import { isPerson, seated, seatOf, type Match, type Room, type Seat } from './state';

/** The people who would be dealt into a round. */
export const people = (room: Room): string[] =>
  seated(room).flatMap(({ profile }) => (profile.bot || profile.watching ? [] : profile.id));

/** Whether a round would start in front of someone. Bots alone need no audience. */
export function isAttended(room: Room, { isConnected }: Attendance): boolean {
  const seats = seated(room);
  const players = seats.filter(({ profile }) => !profile.watching);
  const onlyBots = players.every(({ profile }) => profile.bot);
  return players.length > 0 && (onlyBots || seats.some(({ profile }) => isConnected(profile.id)));
}

/** Among friends, nobody waits long for a player who has gone; but a room that all have left waits. */
export function onlyAbsenteesRemain(room: Room, match: Match, attendance: Attendance): boolean {
  const { kind, adaptivePace } = room.settings;
  if (!isPacedByGroup(kind)) return false;
  for (const seat of match.round.playing) {
    // Their next guess may be made already, and waiting for the wifi to come back.
    const holdMs =
      adaptivePace && !match.round.yetToGuess.has(seat) ? HOLD_SECONDS * 1000 : undefined;
    if (seatOf(room, seat).profile.bot || attendance.isPresent(seat, holdMs)) return false;
  }
  return people(room).some((seat) => attendance.isPresent(seat));
}

/** Takes those who are gone and have not guessed out of the round, and deals them in on their return. */
export function sitOutOrReturn(
  room: Room,
  match: Match,
  { attendance, now }: Context,
): RoomEvent[] {
  const { kind, adaptivePace } = room.settings;
  const { playing, yetToGuess, sittingOut, number } = match.round;
  if (!adaptivePace || !isGroupRoom(kind)) return [];

  const back = [...sittingOut].filter(([seat]) => {
    const { status, profile } = seatOf(room, seat);
    return attendance.isConnected(seat) && status === 'seated' && !profile.watching;
  });
  if (back.length > 0 && hasTimeLeft(match, now)) {
    return back.map(([seat, ms]) => ({ type: 'dealt', seat, round: number, ms }));
  }
  const gone = [...yetToGuess].filter(
    (seat) => !attendance.isPresent(seat) && playing.has(seat) && isPerson(seatOf(room, seat)),
  );
  // With nobody connected the network is to blame, and everyone keeps their board.
  const isWitnessed =
    gone.length > 0 && seated(room).some((s) => attendance.isConnected(s.profile.id));
  return isWitnessed ? [{ type: 'sat-out', seats: gone }] : [];
}

/** The friend who holds the host's controls while the host is away: the first who is connected. */
export function deputyOf(room: Room, attendance: Attendance): string | undefined {
  const { kind, adaptivePace } = room.settings;
  if (!adaptivePace || !isPacedByGroup(kind)) return undefined;
  const seats = seated(room);
  const hosts = seats.filter(({ profile }) => profile.host);
  const hasLeft = hosts.length > 0 && hosts.every(({ profile }) => profile.left);
  if (attendance.isHostPresent() && !hasLeft) return undefined;
  const isHere = ({ profile }: Seat) => !profile.left && attendance.isConnected(profile.id);
  return seats.find(isHere)?.profile.id;
}
