import { refuse, type Outcome, type Replay } from '@letreiro/core';
import type { Match, Room } from '@letreiro/core/room';
import { Router } from 'express';
import { sendRefusal } from '../http/errors';
import type { LiveRoom } from '../rooms/live-room';
import type { Rooms } from '../rooms/rooms';
import type { Services } from '../rooms/services';
import { EMPTY } from '../stores/room-log';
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
export function replayRoutes(rooms: Rooms, { log, secrets }: Services): Router {
  const recordings = new WeakMap<Match, Promise<Replay>>();

  async function rebuild({ code, room }: LiveRoom, match: Match): Promise<Replay> {
    try {
      const entries = await log.read(code, EMPTY);
      return await record(entries === 'diverged' ? [] : entries, room, match);
    } catch (error) {
      recordings.delete(match);
      throw error;
    }
  }

  async function find(id: string): Promise<Outcome<{ replay: Replay }>> {
    const opened = await rooms.open(secrets.roomOfReplay(id) ?? '');
    if (!opened.ok) return opened.error.code === 'room-not-found' ? refuse('not-found') : opened;
    const { live } = opened;
    const match = live.room.matches.find(({ replayId }) => replayId === id);
    if (!match?.endedAt) return refuse('not-found');
    const recording = recordings.get(match) ?? rebuild(live, match);
    recordings.set(match, recording);
    return { ok: true, replay: moderated(await recording, live.room) };
  }

  return Router().get('/replays/:id', async (request, response) => {
    const found = await find(request.params.id);
    if (found.ok) response.json(found.replay);
    else sendRefusal(response, found.error);
  });
}
