import { parseRoomCode, refuse, type Outcome } from '@letreiro/core';
import { RoomConnection } from './connection';
import { takeSeat } from './http';

/** Takes a seat in the room at a link such as `http://localhost:3000/r/CDFGHJ`, and connects. */
export async function joinRoom(
  link: string,
  name: string,
): Promise<Outcome<{ connection: RoomConnection }>> {
  const [, url, typed = ''] = /^(https?:\/\/[^/]+)\/r\/([^/?#]+)/i.exec(link.trim()) ?? [];
  const code = parseRoomCode(typed);
  if (!url || !code || !URL.canParse(url)) {
    return refuse({ code: 'bad-request', message: 'A room link looks like http://host/r/CODE' });
  }
  const seat = await takeSeat(url, code, { name });
  if (!seat.ok) return seat;
  return { ok: true, connection: new RoomConnection({ url, code, token: seat.token }) };
}
