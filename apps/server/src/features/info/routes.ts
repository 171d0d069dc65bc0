import type { ServerInfo } from '@letreiro/core';
import { Router } from 'express';
import { calendar } from '../../rooms/daily';
import { isFromElsewhere, lanOrigins } from '../../transport/http/addresses';

interface InfoOptions {
  host: string;
  publicUrl?: string;
  keepDays: number;
  timeZone: string;
  now: () => number;
}

/** What the pages need to know about this server. It goes before other routes, to see who asks for them. */
export function infoRoutes({ host, publicUrl, keepDays, timeZone, now }: InfoOptions): Router {
  let reached = false;
  return Router()
    .use((request, _response, next) => {
      reached ||= isFromElsewhere(request);
      next();
    })
    .get('/server', (request, response) => {
      response.json({
        origins: publicUrl
          ? [new URL(publicUrl).origin]
          : lanOrigins(host, request.socket.localPort ?? 0),
        localOnly: publicUrl === undefined,
        reached,
        keepDays,
        ...calendar(now(), timeZone),
      } satisfies ServerInfo);
    });
}
