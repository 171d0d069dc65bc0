import { Router } from 'express';
import { z } from 'zod';
import { fileName } from '../../files/file-name';
import { sendTables, TABLE_FORMATS, TABLE_STYLE } from '../../files/table-route';
import { extraCostOfReport } from '../../limits/server-limits';
import type { RoomAccess } from '../../rooms/room-access';
import { badRequest } from '../../transport/bad-request';
import { sendRefusal } from '../../transport/http/errors';
import type { ReportPrinter } from './printer';

export const reportQuery = z.object({
  match: z.coerce.number().int().min(1).optional(),
  ...TABLE_STYLE,
});

/** A match's report for its host, as JSON, CSV and xlsx. */
export function reportRoutes(access: RoomAccess, printer: ReportPrinter): Router {
  const router = Router();
  for (const format of TABLE_FORMATS) {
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

        const { settings } = match?.setup ?? room;
        const language = query.data.language ?? settings.language;
        const made = await printer.print(loaded, match, { format, language, encoding }, (plays) =>
          access
            .limitsOf(loaded)
            .of({ seat: null, host: true })
            .requests.take(extraCostOfReport(plays)),
        );
        if (!made.ok) return sendRefusal(response, made.error);
        const name = fileName(settings.label, code, match?.number ?? 0);
        sendTables(response, { name, format, encoding }, made.printed);
      }),
    );
  }
  return router;
}
