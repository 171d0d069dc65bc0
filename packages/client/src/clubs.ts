import type {
  Championship,
  ClassView,
  ClubChange,
  ClubList,
  ClubPreview,
  ClubSeats,
  CreatedClub,
  CreatedFinal,
  CreatedRoom,
  FriendsView,
  JoinedClub,
  Membership,
  NewClub,
  NewFinal,
  NewRoom,
  OwnedClass,
  OwnRecord,
  ParsedClassList,
  Roster,
  Season,
  Slips,
  TakenSeat,
} from '@letreiro/core';
import { request } from './http';
import { randomId } from './random-id';

/** A club on a server, and the owner's token or a member's key. */
export interface ClubAccess {
  url: string;
  id: string;
  token: string;
}

const route = (id: string, ...parts: string[]): string =>
  ['clubs', ...[id, ...parts].map(encodeURIComponent)].join('/');
const roomRoute = (code: string, part: string) => `rooms/${encodeURIComponent(code)}/${part}`;
const once = (key: string) => ({ 'Idempotency-Key': key });

const read = <Reply extends object>({ url, id, token }: ClubAccess, part: string, season = 0) =>
  request<Reply>(url, route(id, part) + (season ? `?season=${season}` : ''), { token });

/** Creates a class or a club of friends. */
export const createClub = (url: string, club: NewClub) =>
  request<CreatedClub>(url, 'clubs', { body: club });

/** What anyone with a club's link may know. */
export const previewClub = (url: string, id: string) => request<ClubPreview>(url, route(id));

/** The names in a class list, as a school's system exports it or as it was pasted. */
export const parseClassList = (url: string, file: Blob) =>
  request<ParsedClassList>(url, 'class-lists/parse', { body: file });

/** A season's results, for the owner; by default the latest. */
export const readSeason = (club: ClubAccess, season?: number) =>
  read<Season>(club, 'season.json', season);

/** All that a teacher's page shows. */
export const readClass = (club: ClubAccess, season?: number) =>
  read<ClassView>(club, 'class', season);

/** All that the page of a club of friends shows, for a member or the owner. */
export const readFriends = (club: ClubAccess, season?: number) =>
  read<FriendsView>(club, 'friends', season);

/** A pupil's own results and homework, by their key. */
export const readOwnRecord = (club: ClubAccess) => read<OwnRecord>(club, 'record');

/** Every member's code and key, for the owner to hand out. */
export const readSlips = (club: ClubAccess) => read<Slips>(club, 'slips');

/** The lists that the club has played, newest first, for the owner. */
export const readClubLists = (club: ClubAccess) => read<{ lists: ClubList[] }>(club, 'lists');

/** Who sat where in one of the club's rooms, for the owner. */
export const readClubSeats = ({ url, id, token }: ClubAccess, code: string) =>
  request<ClubSeats>(url, route(id, 'rooms', code, 'seats'), { token });

/** Makes a change as the owner. Calls with the same `key` take effect once. */
export const changeClub = ({ url, id, token }: ClubAccess, change: ClubChange, key = randomId()) =>
  request(url, route(id, 'changes'), { body: change, token, headers: once(key) });

/** Erases a member from the club and from its rooms, for good. */
export const eraseMember = ({ url, id, token }: ClubAccess, memberId: string) =>
  request(url, route(id, 'members', memberId), { method: 'DELETE', token });

/** Deletes a club with its results and its rooms. */
export const deleteClub = ({ url, id, token }: ClubAccess) =>
  request(url, route(id), { method: 'DELETE', token });

/** Creates a room whose results go to the club: as the owner or, among friends, as any member. */
export const createClubRoom = ({ url, id, token }: ClubAccess, room: Omit<NewRoom, 'club'> = {}) =>
  request<CreatedRoom>(url, 'rooms', { body: { ...room, club: id }, token });

/** The names to choose from in a lesson. `takeSeat` then takes `{ memberId, partnerIds }`. */
export const readRoster = (url: string, code: string) =>
  request<Roster>(url, roomRoute(code, 'roster'));

/** A member's seat in homework or among friends. It is the same seat on every device. */
export const takeMemberSeat = (url: string, code: string, memberKey: string) =>
  request<TakenSeat>(url, roomRoute(code, 'seats'), { body: {}, token: memberKey });

/** Trades the code on a pupil's slip for their key. */
export const enterCode = (url: string, id: string, code: string) =>
  request<Membership>(url, route(id, 'keys'), { body: { code } });

/** Joins a club of friends. Calls with the same `key` make one member. */
export const joinClub = (url: string, id: string, name: string, key = randomId()) =>
  request<Membership>(url, route(id, 'members'), { body: { name }, headers: once(key) });

/** Turns a room of friends into a club, unless it is one, and makes the seat of `token` a member. */
export const keepPlaying = (url: string, code: string, token: string, name?: string) =>
  request<JoinedClub>(url, roomRoute(code, 'club'), { body: { name }, token });

/** Puts a finished daily word, given by its room and seat, in the club's table. The first stands. */
export const shareDaily = ({ url, id, token }: ClubAccess, seat: { code: string; token: string }) =>
  request(url, route(id, 'daily'), { body: { code: seat.code, token: seat.token }, token });

/** The whole club as `file`, to be saved as JSON. It holds names and results, and no key. */
export const downloadClub = (club: ClubAccess) => read<{ file: object }>(club, 'file');

/** Makes a new club from a downloaded one. */
export const restoreClub = (url: string, file: Blob) =>
  request<CreatedClub & Pick<ClubPreview, 'kind' | 'name'>>(url, 'clubs/restore', { body: file });

/** Ranks classes by their latest seasons. */
export const rankClasses = (url: string, classes: OwnedClass[]) =>
  request<Championship>(url, 'championships', { body: { classes } });

/** Makes a final from the best of each class. */
export const createFinal = (url: string, final: NewFinal) =>
  request<CreatedFinal>(url, 'finals', { body: final });
