import { refuse, type Outcome } from '@letreiro/core';
import { classView, columnsOf, friendsView, hardWordsOf } from '@letreiro/core/club';
import { ownRecord, seasonOf, type Reading } from '@letreiro/core/club';
import { Router } from 'express';
import { z } from 'zod';
import { OWNERS, type Admitted } from '../../clubs/club-access';
import type { ClubParts } from '../../clubs/wiring';
import { fileName } from '../../files/file-name';
import type { printTables } from '../../files/table-file';
import { sendTables, TABLE_FORMATS, TABLE_STYLE } from '../../files/table-route';
import { calendar } from '../../rooms/daily';
import type { Press } from '../../rooms/press';
import { parse } from '../../transport/http/input';
import { guardedBy } from './guard';
import { seasonTables } from './season-tables';

export const seasonQuery = z.object({ season: z.coerce.number().int().min(1).optional() });
export const seasonFileQuery = seasonQuery.extend(TABLE_STYLE);

/** The season that a query asks for; by default the latest. */
function seasonAsked({ club }: Admitted, query: unknown): Outcome<{ season: number }> {
  const parsed = parse(seasonQuery, query);
  if (!parsed.ok) return parsed;
  const { season = club.seasonStarts.length } = parsed.value;
  return season > club.seasonStarts.length ? refuse('not-found') : { ok: true, season };
}

/** A club's results, as each reader may have them. */
export function seasonRoutes(
  { clubAccess, clubRooms, keys }: ClubParts,
  press: Press,
  { now, timeZone }: { now: () => number; timeZone: string },
): Router {
  const as = guardedBy(clubAccess);
  const router = Router();

  async function reading(admitted: Admitted, query: unknown): Promise<Outcome<Reading>> {
    const asked = seasonAsked(admitted, query);
    return asked.ok ? { ...admitted, ...asked, game: await clubRooms.game(admitted) } : asked;
  }

  router.get(
    '/clubs/:id/class',
    as(['teacher'], async (admitted, { query }) => {
      const read = await reading(admitted, query);
      if (!read.ok) return read;
      return { ok: true, ...classView(read, (code) => keys.hostToken(read.id, code)) };
    }),
  );

  router.get(
    '/clubs/:id/friends',
    as(['founder', 'friend'], async (admitted, { query }) => {
      const read = await reading(admitted, query);
      if (!read.ok) return read;
      const { today } = calendar(now(), timeZone);
      return { ok: true, ...friendsView(read, admitted.member?.id ?? null, today) };
    }),
  );

  router.get(
    '/clubs/:id/record',
    as(['pupil'], (admitted, { query }) => {
      const asked = seasonAsked(admitted, query);
      if (!asked.ok) return asked;
      const record = ownRecord({ ...admitted, ...asked }, admitted.member?.id ?? '');
      return record ? { ok: true, ...record } : refuse('forbidden');
    }),
  );

  for (const format of TABLE_FORMATS) {
    router.get(
      `/clubs/:id/season.${format}`,
      as(OWNERS, async (admitted, request, response) => {
        const query = parse(seasonFileQuery, request.query);
        if (!query.ok) return query;
        const asked = seasonAsked(admitted, request.query);
        if (!asked.ok) return asked;
        const columns = columnsOf(admitted.club, asked.season);
        const season = seasonOf(admitted.club, columns);
        const name = fileName(admitted.club.name, asked.season);
        if (format === 'json') {
          response.attachment(`${name}.json`);
          return { ok: true, ...season };
        }

        const { language = season.matches.at(-1)?.language ?? 'pt-BR', encoding } = query.value;
        const tables = seasonTables(season, language, timeZone);
        const made = await press.print<typeof printTables>(
          'printTables',
          admitted.id,
          format === 'csv'
            ? { table: tables.grades(), language, encoding }
            : { sheets: [tables.grades(), tables.matches(), tables.words(hardWordsOf(columns))] },
        );
        if (!made.ok) return made;
        sendTables(response, { name, format, encoding }, made.printed);
        return undefined;
      }),
    );
  }
  return router;
}
