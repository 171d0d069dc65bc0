import type { z } from 'zod';

export const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** One route. A body or a reply is JSON of a schema, or bytes of a media type. */
export interface Operation {
  summary: string;
  token?: 'hostToken' | 'seatToken' | 'deskKey' | 'ownerToken' | 'memberKey';
  query?: z.ZodObject;
  headers?: z.ZodObject;
  body?: z.ZodType | string;
  status?: 201;
  reply: z.ZodType | string;
}
