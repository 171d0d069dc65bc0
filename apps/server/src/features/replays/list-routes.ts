import { hasTeacher, KIND_RULES, type Kind, type PastMatch } from '@letreiro/core';
import { Router } from 'express';
import { isHostRequest, type RoomAccess } from '../../rooms/room-access';
import { sendRefusal } from '../../transport/http/errors';

export const LISTED_REPLAYS = 20;

/** A class's replays hold children's names, so only the teacher lists them. */
const isListedFor = (kind: Kind, isHost: boolean): boolean =>
  KIND_RULES[kind].spectators && (isHost || !hasTeacher(kind));

/** `GET /rooms/:code/replays`: the latest finished matches, newest first. No view carries them. */
export const replayListRoutes = (access: RoomAccess): Router =>
  Router().get(
    '/rooms/:code/replays',
    access.inRoom((loaded, request, response) => {
      const { settings, matches } = loaded.room;
      if (!isListedFor(settings.kind, isHostRequest(loaded, request))) {
        return sendRefusal(response, 'forbidden');
      }
      const replays = matches.flatMap(({ number, replayId, endedAt }): PastMatch[] =>
        endedAt === null ? [] : [{ match: number, replayId, endedAt }],
      );
      response.json({ replays: replays.slice(-LISTED_REPLAYS).reverse() });
    }),
  );
