import type { z } from 'zod';

/** One route. A body or a reply is JSON of a schema, or bytes of a media type. */
export interface Operation {
  summary: string;
  token?: 'hostToken' | 'seatToken' | 'deskKey';
  query?: z.ZodObject;
  headers?: z.ZodObject;
  body?: z.ZodType | string;
  status?: 201;
  reply: z.ZodType | string;
}
