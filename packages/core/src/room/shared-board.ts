// Teams that take turns on one board, typed by the host. Each function also says what holds
// where every seat has a board of its own, so that the other rules need not ask which it is.
import type { PublicSettings } from '../settings';
import { teamName } from '../team-names';
import type { Actor } from './context';
import type { RoomEvent, Row } from './events';
import { seated, seatId, type Match, type Play, type Room, type Turn } from './state';

const isShared = (match: Match): boolean => match.setup.settings.sharedBoard;

/** Whether people take seats and guess for themselves, each apart from the others. */
export const hasOwnBoards = ({ sharedBoard }: PublicSettings): boolean => !sharedBoard;

/** The seats that a room is made with: one for each team at a shared board. */
export const teamSeats = ({
  sharedBoard,
  teams,
  teamNames,
  language,
}: PublicSettings): RoomEvent[] =>
  Array.from({ length: sharedBoard ? teams : 0 }, (_, team) => {
    const profile = { id: seatId(team), name: teamName(team, language, teamNames), team };
    return { type: 'seat-taken', profile, status: 'seated' };
  });

/** Whether a change of settings would leave the room with other seats than it was made with. */
export const changesTeamSeats = (a: PublicSettings, b: PublicSettings): boolean =>
  a.sharedBoard !== b.sharedBoard || (a.sharedBoard && a.teams !== b.teams);

/** The team whose turn it is. */
export function nextTeam(room: Room, match: Match): string | undefined {
  const teams = seated(room);
  return teams[match.turns.length % teams.length]?.profile.id;
}

/** The seat that an actor's guess is for. */
export const guesserFor = (room: Room, match: Match, actor: Actor): string | null =>
  isShared(match) ? (nextTeam(room, match) ?? null) : actor.seat;

/** Passes the turn on, after a row. */
export function takeTurn(match: Match, seat: string, row: Row): void {
  if (isShared(match)) match.turns.push({ round: match.round.number, seat, row });
}

export const turnsIn = (match: Match, round: number): Turn[] =>
  match.turns.filter((turn) => turn.round === round);

/** The rows on a play's board: its own or, on a shared board, every team's in the order of play. */
export const boardRows = (match: Match, play: Play): Row[] =>
  isShared(match) ? turnsIn(match, play.round).map(({ row }) => row) : play.rows;

/** The other seats whose word is over once this seat has finished it. */
export const finishedWith = (match: Match, seat: string): string[] =>
  isShared(match) ? [...match.round.playing].filter((id) => id !== seat) : [];
