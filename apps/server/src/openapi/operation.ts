import type { z } from 'zod';
import type { Replies } from './replies';

export const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

type MediaType = `${string}/${string}`;

/** One route. A body or a reply is JSON, or bytes of a media type. */
export interface Operation {
  summary: string;
  token?: 'hostToken' | 'seatToken' | 'deskKey' | 'ownerToken' | 'memberKey';
  query?: z.ZodObject;
  headers?: z.ZodObject;
  body?: z.ZodType | MediaType;
  status?: 201;
  reply: keyof Replies | MediaType;
}
