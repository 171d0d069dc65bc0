import { KIND_RULES } from '@letreiro/core';
import { Router } from 'express';
import type { Secrets } from '../../platform/secrets';
import { roomOfReplay } from '../../rooms/replay-id';
import type { RoomAccess } from '../../rooms/room-access';
import type { Rooms } from '../../rooms/rooms';
import { sendRefusal } from '../../transport/http/errors';
import type { Stories } from './stories';

/** The story of a room's match, for whoever may watch it, and that of a replay. */
export function storyRoutes(
  stories: Stories,
  rooms: Pick<Rooms, 'open'>,
  access: RoomAccess,
  secrets: Secrets,
): Router {
  return Router()
    .get(
      '/rooms/:code/story',
      access.inRoom(async ({ room }, _request, response) => {
        if (!KIND_RULES[room.settings.kind].spectators) return sendRefusal(response, 'forbidden');
        if (!room.match) return sendRefusal(response, 'wrong-phase');
        const told = await stories.of(room, room.match);
        if (told.ok) response.json({ ...told.story, rounds: told.story.rounds.slice(-1) });
        else sendRefusal(response, told.error);
      }),
    )
    .get('/replays/:id/story', async ({ params: { id } }, response) => {
      const opened = await rooms.open(roomOfReplay(secrets, id) ?? '');
      if (!opened.ok) {
        const isGone = opened.error.code === 'room-not-found';
        sendRefusal(response, isGone ? 'not-found' : opened.error);
        return;
      }
      const { room } = opened.loaded;
      const match = room.matches.find(({ replayId }) => replayId === id);
      if (!match?.endedAt) {
        sendRefusal(response, 'not-found');
        return;
      }
      const whole = await opened.loaded.whole(match);
      if (!whole) {
        sendRefusal(response, 'unavailable');
        return;
      }
      const told = await stories.of(room, whole);
      if (told.ok) response.json(told.story);
      else sendRefusal(response, told.error);
    });
}
