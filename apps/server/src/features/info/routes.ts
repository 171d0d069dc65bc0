import type { ServerInfo } from '@letreiro/core';
import { Router } from 'express';
import { calendar } from '../../rooms/daily';
import { lanOrigins } from '../../transport/http/addresses';

interface InfoOptions {
  host: string;
  publicUrl?: string;
  keepDays: number;
  timeZone: string;
  now: () => number;
}

/** What the pages need to know about this server. */
export function infoRoutes({ host, publicUrl, keepDays, timeZone, now }: InfoOptions): Router {
  return Router().get('/server', (request, response) => {
    response.json({
      origins: publicUrl
        ? [new URL(publicUrl).origin]
        : lanOrigins(host, request.socket.localPort ?? 0),
      localOnly: publicUrl === undefined,
      keepDays,
      ...calendar(now(), timeZone),
    } satisfies ServerInfo);
  });
}
