import { revealedPlays } from '@letreiro/core/room';
import { Router } from 'express';
import { z } from 'zod';
import { seatOfRequest, type RoomAccess } from '../../rooms/room-access';
import type { SolverThreads } from '../../solver/solver-threads';
import { badRequest } from '../../transport/bad-request';
import { sendRefusal } from '../../transport/http/errors';
import { analysisRequest, revealedOfList } from './analysis-request';

export const analysisQuery = z.object({ round: z.coerce.number().int().min(1) });

/** A seat's analysis of one of its own rounds, after the reveal. */
export function analysisRoutes(access: RoomAccess, solver: Pick<SolverThreads, 'analyse'>): Router {
  return Router().get(
    '/rooms/:code/analysis',
    access.inRoom(async (loaded, request, response) => {
      const seat = seatOfRequest(loaded, request);
      if (seat?.status !== 'seated') return sendRefusal(response, 'forbidden');
      const query = analysisQuery.safeParse(request.query);
      if (!query.success) return sendRefusal(response, badRequest(query.error));

      const { round } = query.data;
      const match = loaded.room.matches.findLast(({ firstRound }) => firstRound <= round);
      const plays = match ? revealedPlays(match, seat.profile.id) : [];
      const play = plays.find((other) => other.round === round);
      if (!match || !play) return sendRefusal(response, 'wrong-phase');

      const known = revealedOfList(match, plays);
      const analysis = await solver.analyse(analysisRequest(match, play, play.rows, known));
      if (analysis === 'busy') return sendRefusal(response, 'unavailable');
      response.json({ analysis });
    }),
  );
}
