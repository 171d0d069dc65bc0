import type { z } from 'zod';
import type { Replies } from './replies';

export const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

type Token = 'hostToken' | 'seatToken' | 'deskKey' | 'ownerToken' | 'memberKey';
type MediaType = `${string}/${string}`;

/** One route. A body or a reply is JSON, or bytes of a media type. */
export interface Operation {
  summary: string;
  token?: Token;
  /** Those that only some uses of the route need. */
  optionalTokens?: Token[];
  query?: z.ZodObject;
  headers?: z.ZodObject;
  body?: z.ZodType | MediaType;
  status?: 201;
  reply: keyof Replies | MediaType;
}
