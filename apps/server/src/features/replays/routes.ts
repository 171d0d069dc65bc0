import type { Outcome } from '@letreiro/core';
import type { ShelvedMatch } from '@letreiro/core/room';
import { Router } from 'express';
import type { Press } from '../../rooms/press';
import type { ReplayAccess, Replayed } from '../../rooms/replay-access';
import { sendBytes } from '../../transport/http/bytes';
import { sendRefusal } from '../../transport/http/errors';
import { creditsOf } from './cast';
import type { printReplay } from './record';

type Recording = Outcome<{ printed: ReturnType<typeof printReplay> }>;

/** `GET /replays/:id`. A replay is kept while its room is in memory, and its players keep their names. */
export function replayRoutes(replays: ReplayAccess, press: Press): Router {
  const recordings = new WeakMap<ShelvedMatch, Promise<Recording>>();

  async function recordingOf({ loaded, match }: Replayed): Promise<Recording> {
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

  return Router().get('/replays/:id', async (request, response) => {
    const found = await replays.find(request);
    const recording = found.ok ? await recordingOf(found) : found;
    if (recording.ok) sendBytes(response.type('json'), recording.printed.json);
    else sendRefusal(response, recording.error);
  });
}
