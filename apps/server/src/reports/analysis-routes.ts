import { Router } from 'express';
import { z } from 'zod';
import { badRequest } from '../bad-request';
import { sendRefusal } from '../http/errors';
import { inRoom, seatOfRequest } from '../http/room-access';
import type { Rooms } from '../rooms/rooms';
import type { Services } from '../rooms/services';
import { analysisRequest, revealedOfList } from './analysis-request';

export const analysisQuery = z.object({ round: z.coerce.number().int().min(1) });

/** A seat's analysis of one of its own rounds, after the reveal. */
export function analysisRoutes(rooms: Rooms, { thinker }: Services): Router {
  return Router().get(
    '/rooms/:code/analysis',
    inRoom(rooms, async (live, request, response) => {
      const seat = seatOfRequest(live, request);
      if (seat?.status !== 'seated') return sendRefusal(response, 'forbidden');
      const query = analysisQuery.safeParse(request.query);
      if (!query.success) return sendRefusal(response, badRequest(query.error));

      const { round } = query.data;
      const match = live.room.matches.findLast(({ firstRound }) => firstRound <= round);
      const plays = match?.cards.get(seat.profile.id)?.plays ?? [];
      const play = plays.find((other) => other.round === round);
      if (!match || !play?.revealed) return sendRefusal(response, 'wrong-phase');

      const known = revealedOfList(match, plays);
      const analysis = await thinker.analyse(analysisRequest(match, play, play.rows, known));
      if (analysis === 'busy') return sendRefusal(response, 'unavailable');
      response.json({ analysis });
    }),
  );
}
