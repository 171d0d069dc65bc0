import type { Analysis } from '@letreiro/core';
import { revealedPlays, type Play } from '@letreiro/core/room';
import { Router } from 'express';
import { z } from 'zod';
import type { ServerLimits } from '../../limits/server-limits';
import { seatOfRequest, type RoomAccess } from '../../rooms/room-access';
import { analysisRequest, revealedOfList } from '../../solver/analysis-request';
import type { SolverThreads } from '../../solver/solver-threads';
import { badRequest } from '../../transport/bad-request';
import { sendRefusal } from '../../transport/http/errors';

export const analysisQuery = z.object({ round: z.coerce.number().int().min(1) });

const BUSY = { code: 'unavailable', busy: true } as const;

function within<Result>(ms: number, work: Promise<Result>): Promise<Result | 'late'> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms, 'late');
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A seat's analysis of one of its own rounds, after the reveal. */
export function analysisRoutes(
  access: RoomAccess,
  solver: Pick<SolverThreads, 'analyse'>,
  { analysisWaitMs }: Pick<ServerLimits, 'analysisWaitMs'>,
): Router {
  /** Kept until they are answered, so that whoever asks again has not lost their place. */
  const queued = new WeakMap<Play, Promise<Analysis | 'busy'>>();

  return Router().get(
    '/rooms/:code/analysis',
    access.inRoom(async (loaded, request, response) => {
      const seat = seatOfRequest(loaded, request);
      if (seat?.status !== 'seated') return sendRefusal(response, 'forbidden');
      const query = analysisQuery.safeParse(request.query);
      if (!query.success) return sendRefusal(response, badRequest(query.error));

      const { round } = query.data;
      const asked = loaded.room.matches.findLast(({ firstRound }) => firstRound <= round);
      const match = asked && (await loaded.whole(asked));
      if (asked && !match) return sendRefusal(response, 'unavailable');
      const plays = match ? revealedPlays(match, seat.profile.id) : [];
      const play = plays.find((other) => other.round === round);
      if (!match || !play) return sendRefusal(response, 'wrong-phase');

      const known = revealedOfList(match, plays);
      const work =
        queued.get(play) ??
        solver.analyse(analysisRequest(match, play, play.rows, known), loaded.code);
      queued.set(play, work);
      const analysis = await within(analysisWaitMs, work).catch((error: unknown) => {
        queued.delete(play);
        throw error;
      });
      if (analysis !== 'late') queued.delete(play);
      if (analysis === 'late' || analysis === 'busy') return sendRefusal(response, BUSY);
      response.json({ analysis });
    }),
  );
}
