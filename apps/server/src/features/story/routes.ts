import { KIND_RULES, refuse } from '@letreiro/core';
import { Router } from 'express';
import type { ReplayAccess } from '../../rooms/replay-access';
import type { RoomAccess } from '../../rooms/room-access';
import { answering } from '../../transport/http/answer';
import { sendRefusal } from '../../transport/http/errors';
import type { Stories } from './stories';

/** The story of a room's match, for whoever may watch it, and that of a replay. */
export function storyRoutes(stories: Stories, access: RoomAccess, replays: ReplayAccess): Router {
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
    .get(
      '/replays/:id/story',
      answering<{ id: string }>(200, async (request) => {
        const found = await replays.find(request);
        if (!found.ok) return found;
        const { room } = found.loaded;
        const match = await found.loaded.whole(found.match);
        const told = match ? await stories.of(room, match) : refuse('unavailable');
        return told.ok ? { ok: true, ...told.story } : told;
      }),
    );
}
