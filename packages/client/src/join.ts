import { parseRoomCode, refuse, type Outcome } from '@letreiro/core';
import { RoomConnection } from './connection';
import { previewRoom, takeSeat } from './http';

/**
 * Takes a seat in the room at a link such as `http://localhost:3000/r/CDFGHJ`, and connects.
 * A private link, which ends in `#seat=TOKEN`, opens that seat instead of a new one.
 */
export async function joinRoom(
  link: string,
  name: string,
): Promise<Outcome<{ connection: RoomConnection; privateLink: string }>> {
  const [, url, typed = ''] = /^(https?:\/\/[^/]+)\/r\/([^/?#]+)/i.exec(link.trim()) ?? [];
  const code = parseRoomCode(typed);
  if (!url || !code || !URL.canParse(url)) {
    return refuse({ code: 'bad-request', message: 'A room link looks like http://host/r/CODE' });
  }
  const open = (token: string) => ({
    ok: true as const,
    connection: new RoomConnection({ url, code, token }),
    privateLink: `${url}/r/${code}#seat=${token}`,
  });
  const [, carried] = /[#&]seat=([^&\s]+)/.exec(link) ?? [];
  if (carried) {
    const room = await previewRoom(url, code);
    return room.ok ? open(carried) : room;
  }
  const seat = await takeSeat(url, code, { name });
  return seat.ok ? open(seat.token) : seat;
}
