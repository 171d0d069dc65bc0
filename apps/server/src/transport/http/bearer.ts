import type { Request } from 'express';

/** The token in a request's Authorization header; empty if it has none. */
export const bearerToken = (request: Pick<Request, 'get'>): string =>
  /^Bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1] ?? '';
