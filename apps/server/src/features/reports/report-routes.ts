import { LANGUAGES } from '@letreiro/core';
import { entrantsOf } from '@letreiro/core/room';
import { Router } from 'express';
import { z } from 'zod';
import { CSV_ENCODINGS, toCsv } from '../../files/csv';
import { fileName } from '../../files/file-name';
import { toXlsx } from '../../files/xlsx';
import { extraCostOfReport } from '../../limits/server-limits';
import type { RoomAccess } from '../../rooms/room-access';
import { badRequest } from '../../transport/bad-request';
import { sendRefusal } from '../../transport/http/errors';
import { reportOf } from './report';
import type { Skills } from './skills';
import { tablesOf } from './tables';

/** How long a request waits for the solver. A page can ask for its JSON again; a file is kept. */
const SOLVER_BUDGET_MS = { json: 2000, csv: 8000, xlsx: 8000 };

export const reportQuery = z.object({
  match: z.coerce.number().int().min(1).optional(),
  language: z.enum(LANGUAGES).optional(),
  encoding: z.enum(CSV_ENCODINGS).default('utf-8'),
});

/** A match's report for its host, as JSON, CSV and xlsx. */
export function reportRoutes(access: RoomAccess, skills: Skills, timeZone: string): Router {
  const router = Router();
  for (const format of ['json', 'csv', 'xlsx'] as const) {
    router.get(
      `/rooms/:code/report.${format}`,
      access.asHost(async (loaded, request, response) => {
        const { code, room } = loaded;
        const query = reportQuery.safeParse(request.query);
        if (!query.success) return sendRefusal(response, badRequest(query.error));
        const { match: number, encoding } = query.data;
        const match = room.matches.at(number ? number - 1 : -1);
        if (number && !match) return sendRefusal(response, 'not-found');

        if (match) {
          const plays = entrantsOf(room, match).flatMap((entrant) => entrant.plays);
          const { requests } = access.limitsOf(loaded).of({ seat: null, host: true });
          if (!requests.take(extraCostOfReport(plays.length)))
            return sendRefusal(response, 'rate-limited');
          await skills.learn(match, plays, AbortSignal.timeout(SOLVER_BUDGET_MS[format]));
        }
        const report = reportOf(code, room, match, skills);
        const name = `${fileName(report.settings.label, code, report.match)}.${format}`;
        const { language = report.settings.language } = query.data;
        const tables = () => tablesOf(report, language, timeZone);
        if (format === 'json') {
          response.attachment(name).json(report);
        } else if (format === 'csv') {
          const file = await toCsv(tables().plays, language, encoding);
          response.attachment(name).type(`text/csv; charset=${encoding}`).send(file);
        } else {
          const file = await toXlsx(Object.values(tables()));
          response.attachment(name).send(file);
        }
      }),
    );
  }
  return router;
}
