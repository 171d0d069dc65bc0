import { createClubRoom, type ClubAccess } from '@letreiro/client';
import type { ClassView, ClubChange, Outcome, SeasonMatch, SettingsInput } from '@letreiro/core';
import { leaveFor } from '../../platform/leave-for';
import { hostRoom } from '../../connection/hosted-rooms';
import { toFragment } from '../../connection/credentials';

/** A class on its teacher's page. `run` and `change` tell of a refusal, and read the class again. */
export interface OpenClass {
  club: ClassView;
  access: ClubAccess;
  busy: boolean;
  refresh: () => Promise<void>;
  run: (request: Promise<Outcome>) => Promise<boolean>;
  change: (change: ClubChange) => Promise<boolean>;
}

/** Creates a lesson of the class, and goes to its console. */
export async function startLesson(access: ClubAccess, settings: SettingsInput): Promise<Outcome> {
  const room = await hostRoom(settings, (asked) => createClubRoom(access, asked));
  if (room.ok) await leaveFor(`/r/${room.code}/host`);
  return room;
}

/** A page of one of the class's rooms, from any of her devices. Null once the room has expired. */
export function roomPage({ rooms }: ClassView, code: string, page: 'host' | 'report') {
  const room = rooms.find((live) => live.code === code);
  return room ? `/r/${code}/${page}${toFragment(room)}` : null;
}

export const absentees = ({ members }: ClassView, { results }: SeasonMatch) =>
  members.filter(({ id }) => !results[id]);
