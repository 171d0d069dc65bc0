import compression from 'compression';
import express, { Router, type Express } from 'express';
import helmet from 'helmet';
import { logRequests } from '../monitoring/request-log';
import type { ServerOptions } from '../options';
import { analysisRoutes } from '../reports/analysis-routes';
import { reportRoutes } from '../reports/report-routes';
import { replayRoutes } from '../replays/routes';
import type { Rooms } from '../rooms/rooms';
import type { Services } from '../rooms/services';
import { wordListRoutes } from '../word-lists';
import { handleErrors, sendRefusal } from './errors';
import { infoRoutes } from './info-routes';
import { roomRoutes } from './room-routes';
import { webApp } from './web-app';

function api(rooms: Rooms, services: Services, options: ServerOptions): Router {
  return Router()
    .use((_request, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .use('/replays', async (request, response, next) => {
      if (await services.guards.addresses.visitor(request).spend('replays')) next();
      else sendRefusal(response, 'rate-limited');
    })
    .use(roomRoutes(rooms, services))
    .use(analysisRoutes(rooms, services))
    .use(reportRoutes(rooms, services))
    .use(infoRoutes(options, services))
    .use(replayRoutes(rooms, services))
    .use(wordListRoutes(services))
    .use((_request, response) => sendRefusal(response, 'not-found'));
}

/** Everything that the server answers over HTTP. */
export function createApp(rooms: Rooms, services: Services, options: ServerOptions): Express {
  const app = express().set('trust proxy', options.trustProxy);
  if (services.logger.isLevelEnabled('debug')) app.use(logRequests(services.logger));
  app.use(compression());
  app.use(
    helmet({
      contentSecurityPolicy: { useDefaults: false, directives: { defaultSrc: ["'none'"] } },
      // Browsers complain of these on plain HTTP; with HTTPS they are the proxy's to send.
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
  );
  app.get('/healthz', (_request, response) => void response.json({ status: 'alive' }));
  app.get('/readyz', async (_request, response) => {
    if (rooms.isDraining) {
      sendRefusal(response, 'unavailable');
      return;
    }
    await services.log.ping();
    response.json({ status: 'ready' });
  });
  app.use('/api/v1', api(rooms, services, options));
  if (options.webFolder) app.use(webApp(options.webFolder, options.publicUrl));
  app.use((_request, response) => sendRefusal(response, 'not-found'));
  app.use(handleErrors(services.logger));
  return app;
}
