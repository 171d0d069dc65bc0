import { LANGUAGES } from '@letreiro/core';
import { entrantsOf } from '@letreiro/core/room';
import { Router } from 'express';
import { z } from 'zod';
import { CSV_ENCODINGS } from '../../files/csv';
import { fileName } from '../../files/file-name';
import { extraCostOfReport } from '../../limits/server-limits';
import type { Press } from '../../rooms/press';
import type { RoomAccess } from '../../rooms/room-access';
import { badRequest } from '../../transport/bad-request';
import { sendRefusal } from '../../transport/http/errors';
import type { printReport } from './print';
import type { Skills } from './skills';

/** How long a request waits for the solver. A page can ask for its JSON again; a file is kept. */
const SOLVER_BUDGET_MS = { json: 2000, csv: 8000, xlsx: 8000 };

export const reportQuery = z.object({
  match: z.coerce.number().int().min(1).optional(),
  language: z.enum(LANGUAGES).optional(),
  encoding: z.enum(CSV_ENCODINGS).default('utf-8'),
});

/** A match's report for its host, as JSON, CSV and xlsx. */
export function reportRoutes(
  access: RoomAccess,
  skills: Skills,
  press: Press,
  timeZone: string,
): Router {
  const router = Router();
  for (const format of ['json', 'csv', 'xlsx'] as const) {
    router.get(
      `/rooms/:code/report.${format}`,
      access.asHost(async (loaded, request, response) => {
        const { code, room } = loaded;
        const query = reportQuery.safeParse(request.query);
        if (!query.success) return sendRefusal(response, badRequest(query.error));
        const { match: number, encoding } = query.data;
        const asked = room.matches.at(number ? number - 1 : -1);
        if (number && !asked) return sendRefusal(response, 'not-found');
        const match = asked && (await loaded.whole(asked));
        if (asked && !match) return sendRefusal(response, 'unavailable');

        if (match) {
          const plays = entrantsOf(room, match).flatMap((entrant) => entrant.plays);
          const { requests } = access.limitsOf(loaded).of({ seat: null, host: true });
          if (!requests.take(extraCostOfReport(plays.length)))
            return sendRefusal(response, 'rate-limited');
          await skills.learn(match, plays, AbortSignal.timeout(SOLVER_BUDGET_MS[format]));
        }
        const { settings } = match?.setup ?? room;
        const made = await press.fromMatch<typeof printReport>('printReport', loaded, match, {
          code,
          number: match?.number ?? 0,
          skills: match ? await skills.sheets(match) : [],
          format,
          language: query.data.language ?? settings.language,
          encoding,
          timeZone,
        });
        if (!made.ok) return sendRefusal(response, made.error);
        response.attachment(`${fileName(settings.label, code, match?.number ?? 0)}.${format}`);
        if (format === 'csv') response.type(`text/csv; charset=${encoding}`);
        // Unlike `send`, it does not hash the file.
        response.end(made.printed);
      }),
    );
  }
  return router;
}
