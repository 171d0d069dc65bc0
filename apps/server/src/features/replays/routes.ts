import { refuse, type Outcome, type Replay } from '@letreiro/core';
import type { Match, Room } from '@letreiro/core/room';
import { Router } from 'express';
import type { AddressLimits } from '../../limits/address-limits';
import type { Secrets } from '../../platform/secrets';
import type { LoadedRoom } from '../../rooms/loaded-room';
import { roomOfReplay } from '../../rooms/replay-id';
import type { Rooms } from '../../rooms/rooms';
import { sendRefusal } from '../../transport/http/errors';
import { recast } from './cast';
import { record } from './record';

/** A host who renames or removes someone, even after the match, means it for the replay too. */
function moderated({ start, steps, omitted }: Replay, room: Room): Replay {
  const { view, changes } = recast((id) => {
    const seat = room.seats.get(id);
    if (seat?.status !== 'seated') return null;
    return { name: seat.profile.name, partners: seat.profile.partners };
  });
  return {
    start: view(start),
    steps: steps
      .map((step) => ({ at: step.at, changes: changes(step.changes) }))
      .filter((step) => step.changes.length > 0),
    omitted,
  };
}

/** `GET /replays/:id`. A match is rebuilt once, and kept for as long as its room is in memory. */
export function replayRoutes(
  rooms: Pick<Rooms, 'open' | 'entries'>,
  addresses: AddressLimits,
  secrets: Secrets,
): Router {
  const recordings = new WeakMap<Match, Promise<Replay>>();

  async function rebuild({ code, room }: LoadedRoom, match: Match): Promise<Replay> {
    try {
      return await record(await rooms.entries(code), room, match);
    } catch (error) {
      recordings.delete(match);
      throw error;
    }
  }

  async function find(id: string): Promise<Outcome<{ replay: Replay }>> {
    const opened = await rooms.open(roomOfReplay(secrets, id) ?? '');
    if (!opened.ok) return opened.error.code === 'room-not-found' ? refuse('not-found') : opened;
    const { loaded } = opened;
    const match = loaded.room.matches.find(({ replayId }) => replayId === id);
    if (!match?.endedAt) return refuse('not-found');
    const recording = recordings.get(match) ?? rebuild(loaded, match);
    recordings.set(match, recording);
    return { ok: true, replay: moderated(await recording, loaded.room) };
  }

  return Router()
    .use('/replays', async (request, response, next) => {
      if (await addresses.visitor(request).spend('replays')) next();
      else sendRefusal(response, 'rate-limited');
    })
    .get('/replays/:id', async (request, response) => {
      const found = await find(request.params.id);
      if (found.ok) response.json(found.replay);
      else sendRefusal(response, found.error);
    });
}
