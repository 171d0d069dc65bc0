import type { ServerInfo } from '@letreiro/core';
import { Router } from 'express';
import type { ServerOptions } from '../options';
import { PACKS } from '../packs';
import { calendar } from '../rooms/daily';
import { packInfo } from '../rooms/lexicon';
import type { Services } from '../rooms/services';
import { lanOrigins } from './addresses';

/** What the pages need to know about this server. */
export function infoRoutes({ host, publicUrl }: ServerOptions, services: Services): Router {
  return Router()
    .get('/server', (request, response) => {
      response.json({
        origins: publicUrl
          ? [new URL(publicUrl).origin]
          : lanOrigins(host, request.socket.localPort ?? 0),
        localOnly: publicUrl === undefined,
        keepDays: services.keepDays,
        ...calendar(services.now(), services.timeZone),
      } satisfies ServerInfo);
    })
    .get('/packs', (_request, response) => {
      response.json({ packs: PACKS.map(packInfo) });
    });
}
