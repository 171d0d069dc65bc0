import { RoomConnection } from '@letreiro/client';
import { BOT_LEVELS, type CreatedRoom, type Language, type Outcome } from '@letreiro/core';
import { AMONG_FRIENDS } from '../../connection/among-friends';
import { sitDown } from '../../connection/credentials';
import { hostRoom } from '../../connection/hosted-rooms';
import { lastName } from '../../connection/last-name';
import { transportMemory } from '../../connection/transport-memory';

/** A room for friends. Someone who has played here before is seated under the same name. */
export async function startRoom(language: Language): Promise<Outcome<CreatedRoom>> {
  const room = await hostRoom({ ...AMONG_FRIENDS, language });
  const name = lastName.get();
  // If this is refused, the room's own page asks for a name.
  if (room.ok && name) await sitDown(room.code, { name });
  return room;
}

/** A race against a bot of each level, already counting down. */
export async function startBotRace(
  language: Language,
  fallbackName: string,
): Promise<Outcome<CreatedRoom>> {
  const room = await hostRoom({ ...AMONG_FRIENDS, language, countdownSeconds: 5 });
  if (!room.ok) return room;
  const { code, hostToken } = room;
  const seat = await sitDown(code, { name: lastName.get() || fallbackName });
  if (!seat.ok) return seat;
  const connection = new RoomConnection({ url: location.origin, code, hostToken, transportMemory });
  for (const level of BOT_LEVELS) void connection.send({ type: 'add-bot', level });
  const started = await connection.send({ type: 'start' });
  connection.close();
  return started.ok ? room : started;
}
