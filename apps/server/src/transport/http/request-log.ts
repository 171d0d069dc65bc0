import type { RequestHandler } from 'express';
import type { Logger } from 'pino';

/** A route's pattern, such as `/rooms/:code`. The path itself holds a code or a replay's id. */
const patternOf = (route: unknown): string | undefined =>
  typeof route === 'object' && route && 'path' in route ? String(route.path) : undefined;

/** Logs each request at the debug level. */
export const logRequests =
  (logger: Logger): RequestHandler =>
  (request, response, next) => {
    const began = performance.now();
    response.on('finish', () => {
      const ms = Math.round(performance.now() - began);
      const route = patternOf(request.route);
      logger.debug({ method: request.method, route, status: response.statusCode, ms }, 'Request');
    });
    next();
  };
