import * as api from '@letreiro/client';
import { lesson, openClub } from './club';
import { ok, openRoom } from './room';

export const NAMES = /Zuleica|Clotilde/;

/** A room that is deleted and a pupil who is erased, beside a pupil who stays. */
export async function deleteNames(server) {
  const room = await openRoom(server);
  await room.seat('Zuleica');
  ok(await api.deleteRoom(server.url, room.code, room.hostToken));
  const club = await openClub(server, ['Clotilde', 'Bernardo']);
  await lesson(club, ['gato'], { Clotilde: ['gato'], Bernardo: [] });
  ok(await api.eraseMember(club, club.ids.Clotilde));
}
