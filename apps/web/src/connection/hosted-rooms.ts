import { createRoom } from '@letreiro/client';
import {
  KINDS,
  type CreatedRoom,
  type Kind,
  type Outcome,
  type SettingsInput,
} from '@letreiro/core';
import { createStore, isRecord } from '../platform/store';

/** A room that this browser created. */
export interface HostedRoom extends CreatedRoom {
  kind: Kind;
  label: string;
  createdAt: number;
  settings: SettingsInput;
}

/** Counted by kind, so that a month of practice never pushes a teacher's classes out. */
const MOST_OF_A_KIND = 100;

/** The server checks the settings whenever they are used again. */
const isHostedRoom = (stored: unknown): stored is HostedRoom =>
  isRecord(stored) &&
  typeof stored.code === 'string' &&
  typeof stored.hostToken === 'string' &&
  typeof stored.label === 'string' &&
  typeof stored.createdAt === 'number' &&
  KINDS.some((kind) => kind === stored.kind) &&
  isRecord(stored.settings);

/** Newest first. */
export const hostedRooms = createStore('hosted-rooms', (stored) =>
  Array.isArray(stored) ? stored.filter(isHostedRoom) : [],
);

/** What the pages ask of every room. The API leaves it off, for programs that count on its pace. */
export const PAGE_SETTINGS = { adaptivePace: true } satisfies SettingsInput;

/** Creates a room, by default one of no club, and remembers that this browser is its host. */
export async function hostRoom(
  settings: SettingsInput,
  create = (asked: SettingsInput) => createRoom(location.origin, asked),
): Promise<Outcome<CreatedRoom>> {
  const created = await create({ ...settings, ...PAGE_SETTINGS });
  if (!created.ok) return created;
  const { code, hostToken } = created;
  const { kind = 'friends', label = '' } = settings;
  const rooms = [
    { code, hostToken, kind, label, createdAt: Date.now(), settings },
    ...hostedRooms.get(),
  ];
  const dropped = rooms.filter((room) => room.kind === kind).slice(MOST_OF_A_KIND);
  hostedRooms.set(rooms.filter((room) => !dropped.includes(room)));
  return created;
}

/** Keeps what is remembered of a room in step with a change that the server has accepted. */
export function rememberSettings(code: string, change: SettingsInput): void {
  hostedRooms.set(
    hostedRooms.get().map((room) =>
      room.code === code
        ? {
            ...room,
            label: change.label ?? room.label,
            settings: { ...room.settings, ...change },
          }
        : room,
    ),
  );
}

export const forgetHostedRoom = (code: string): void =>
  hostedRooms.set(hostedRooms.get().filter((room) => room.code !== code));
