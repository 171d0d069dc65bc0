import { randomId, takeSeat } from '@letreiro/client';
import type { Outcome, SeatRequest, TakenSeat } from '@letreiro/core';
import { createStore, isRecord, useStore, type Store } from '../platform/store';
import { hostedRooms, type HostedRoom } from './hosted-rooms';

/** What opens a room's seat and its host's controls. */
export interface Credentials {
  token?: string;
  hostToken?: string;
}

interface Entry extends Credentials {
  code: string;
  /** Saved before a seat is asked for, so that a lost reply or a reload gets the same seat. */
  seatKey?: string;
  /** The class whose homework this is. */
  classId?: string;
}

const MOST_ROOMS = 200;

const isEntry = (stored: unknown): stored is Entry =>
  isRecord(stored) &&
  typeof stored.code === 'string' &&
  [stored.token, stored.hostToken, stored.seatKey, stored.classId].every(
    (field) => field === undefined || typeof field === 'string',
  );

const parse = (stored: unknown): Entry[] => (Array.isArray(stored) ? stored.filter(isEntry) : []);

/** The rooms that this browser has joined, latest first. */
export const joinedRooms = createStore('seats', parse);
/** A second seat belongs to one tab, so that the other tabs keep the first. */
const tabRooms = createStore('tab-seats', parse, 'tab');

const find = <Room extends { code: string }>(rooms: Room[], code: string) =>
  rooms.find((room) => room.code === code);

function save(store: Store<Entry[]>, code: string, change: Partial<Entry>): void {
  const others = store.get().filter((entry) => entry.code !== code);
  store.set([{ ...find(store.get(), code), ...change, code }, ...others].slice(0, MOST_ROOMS));
}

function combine(code: string, tab: Entry[], joined: Entry[], hosted: HostedRoom[]) {
  const [own, shared] = [find(tab, code), find(joined, code)];
  return {
    token: own?.token ?? shared?.token,
    hostToken: find(hosted, code)?.hostToken ?? shared?.hostToken,
    /** A spare seat connects without the host's token, which would label it the host's. */
    spare: own?.token !== undefined,
  };
}

export const credentialsOf = (code: string) =>
  combine(code, tabRooms.get(), joinedRooms.get(), hostedRooms.get());

export const useCredentials = (code: string) =>
  combine(code, useStore(tabRooms), useStore(joinedRooms), useStore(hostedRooms));

/** Takes a seat and remembers it: for the browser or, if it is spare, for this tab. */
export async function sitDown(code: string, seat: SeatRequest): Promise<Outcome<TakenSeat>> {
  const store = seat.spare ? tabRooms : joinedRooms;
  const seatKey = find(store.get(), code)?.seatKey ?? randomId();
  save(store, code, { seatKey });
  const taken = await takeSeat(location.origin, code, seat, seatKey);
  if (taken.ok) save(store, code, { token: taken.token, seatKey: undefined });
  return taken;
}

/** A pupil's code gives their seat again, so only the tab keeps it: the next one asks who is there. */
export const keepHomeworkSeat = (code: string, token: string, classId: string): void =>
  save(tabRooms, code, { token, classId });

export const classOfHomework = (code: string): string | undefined =>
  find(tabRooms.get(), code)?.classId;

export const forgetHomeworkSeats = (classId: string): void =>
  tabRooms.update((entries) => entries.filter((entry) => entry.classId !== classId));

/**
 * Drops what the server no longer accepts. It does not say which token that is, so what came by a
 * link goes first: a link can be opened again, and a seat cannot.
 */
export function forgetCredentials(code: string): void {
  const store = credentialsOf(code).spare ? tabRooms : joinedRooms;
  const entry = find(store.get(), code);
  if (entry?.token && entry.hostToken) save(store, code, { hostToken: undefined });
  else store.set(store.get().filter((other) => other !== entry));
}

/** The fragment of a private link. A fragment never reaches a server or its logs. */
export const toFragment = ({ token, hostToken }: Credentials): string =>
  `#${new URLSearchParams({ ...(token && { seat: token }), ...(hostToken && { host: hostToken }) }).toString()}`;

/** Keeps what a private link carries. It never displaces a seat that the browser already has. */
export function adoptFragment(code: string, fragment: string): void {
  const carried = new URLSearchParams(fragment.slice(1));
  const [token, hostToken] = [carried.get('seat'), carried.get('host')];
  const held = find(joinedRooms.get(), code)?.token;
  if (token && token !== held) save(held ? tabRooms : joinedRooms, code, { token });
  if (hostToken) save(joinedRooms, code, { hostToken });
}
