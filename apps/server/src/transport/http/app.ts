import compression from 'compression';
import express, { Router, type Express } from 'express';
import helmet from 'helmet';
import type { Logger } from 'pino';
import { handleErrors, sendRefusal } from './errors';
import { logRequests } from './request-log';
import { webApp } from './web-app';

interface AppOptions {
  /** What is served under /api/v1. */
  routes: Router[];
  /** Whether this server should be sent clients. A rejection means no. */
  isReady: () => Promise<boolean>;
  logger: Logger;
  trustProxy: number;
  webFolder?: string;
  publicUrl?: string;
}

const api = (routes: Router[]): Router =>
  Router()
    .use((_request, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .use(routes)
    .use((_request, response) => sendRefusal(response, 'not-found'));

/** Everything that the server answers over HTTP. */
export function createApp({ routes, isReady, logger, ...options }: AppOptions): Express {
  const app = express().set('trust proxy', options.trustProxy);
  if (logger.isLevelEnabled('debug')) app.use(logRequests(logger));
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
    if (await isReady()) response.json({ status: 'ready' });
    else sendRefusal(response, 'unavailable');
  });
  app.use('/api/v1', api(routes));
  if (options.webFolder) app.use(webApp(options.webFolder, options.publicUrl));
  app.use((_request, response) => sendRefusal(response, 'not-found'));
  app.use(handleErrors(logger));
  return app;
}
