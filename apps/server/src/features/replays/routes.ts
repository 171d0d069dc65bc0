import { refuse, type Outcome } from '@letreiro/core';
import type { ShelvedMatch } from '@letreiro/core/room';
import { Router } from 'express';
import type { AddressLimits } from '../../limits/address-limits';
import type { Secrets } from '../../platform/secrets';
import type { Press } from '../../rooms/press';
import { roomOfReplay } from '../../rooms/replay-id';
import type { Rooms } from '../../rooms/rooms';
import { sendBytes } from '../../transport/http/bytes';
import { sendRefusal } from '../../transport/http/errors';
import { creditsOf } from './cast';
import type { printReplay } from './record';

type Recording = Outcome<{ printed: ReturnType<typeof printReplay> }>;

/** `GET /replays/:id`. A replay is kept while its room is in memory, and its players keep their names. */
export function replayRoutes(
  rooms: Pick<Rooms, 'open'>,
  press: Press,
  addresses: AddressLimits,
  secrets: Secrets,
): Router {
  const recordings = new WeakMap<ShelvedMatch, Promise<Recording>>();

  async function find(id: string): Promise<Recording> {
    const opened = await rooms.open(roomOfReplay(secrets, id) ?? '');
    if (!opened.ok) return opened.error.code === 'room-not-found' ? refuse('not-found') : opened;
    const { loaded } = opened;
    const match = loaded.room.matches.find(({ replayId }) => replayId === id);
    if (!match?.endedAt) return refuse('not-found');

    const kept = recordings.get(match);
    const earlier = await kept?.catch(() => undefined);
    if (earlier?.ok && earlier.printed.credits === creditsOf(loaded.room, earlier.printed.cast))
      return earlier;
    // Another request may have begun a new one while this one waited.
    const latest = recordings.get(match);
    if (latest && latest !== kept) return latest;
    const { number } = match;
    const recording = press.fromLog<typeof printReplay>('printReplay', loaded, { number });
    recordings.set(match, recording);
    return recording;
  }

  return Router()
    .use('/replays', async (request, response, next) => {
      if (await addresses.visitor(request).spend('replays')) next();
      else sendRefusal(response, 'rate-limited');
    })
    .get('/replays/:id', async (request, response) => {
      const found = await find(request.params.id);
      if (found.ok) sendBytes(response.type('json'), found.printed.json);
      else sendRefusal(response, found.error);
    });
}
