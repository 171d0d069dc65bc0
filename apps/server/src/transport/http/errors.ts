import {
  DESK_LIMITS,
  LIMITS,
  type PlainCode,
  type Refusal,
  type RefusalCode,
} from '@letreiro/core';
import type { ErrorRequestHandler, Response } from 'express';
import type { Logger } from 'pino';

const REPLIES: Partial<Record<RefusalCode, [status: number, message: string]>> = {
  'bad-word': [
    400,
    `A word has ${LIMITS.shortestWord} to ${LIMITS.longestWord} letters, with only spaces, hyphens or apostrophes between them`,
  ],
  'rude-name': [400, 'Choose another name'],
  forbidden: [403, 'This needs the right token, as "Authorization: Bearer TOKEN"'],
  'room-locked': [403, 'The room takes no new players'],
  'room-not-found': [404, 'There is no room with this code; it may have expired'],
  'not-found': [404, 'There is nothing here'],
  'room-full': [409, 'The room is full'],
  'wrong-phase': [409, 'This has to wait for the reveal'],
  'round-closed': [409, 'The room has closed'],
  'room-too-new': [409, 'The room was stored by a newer Letreiro; upgrade to open it'],
  'desk-full': [409, 'The desk is full; delete something from it, or move to a new one'],
  'club-not-found': [404, 'There is no such club; it may have expired'],
  'club-full': [409, 'The club has reached one of its limits'],
  'club-damaged': [500, 'The club is damaged'],
  'club-too-new': [409, 'The club was stored by a newer Letreiro; upgrade to open it'],
  'unknown-member': [404, 'The club has no such member'],
  'name-taken': [409, 'That name is in use'],
  'wrong-member-code': [403, 'No member has that code'],
  'not-invited': [403, 'This homework is for those who missed the lesson'],
  'too-large': [
    413,
    `The body is over ${LIMITS.messageBytes / 1024} KiB, or ${DESK_LIMITS.requestBytes / 1024} for a desk`,
  ],
  'rate-limited': [429, 'Too many requests; try again soon'],
  'room-damaged': [500, "The room's log is damaged"],
  'server-fault': [500, 'The server has a bug, and did nothing; its log says more'],
  'no-space': [507, 'The server is nearly full, or this address has stored too much today'],
  unavailable: [503, 'The server cannot do this just now; try again soon'],
};

/** Answers with a refusal, as `{ error: { code, message } }` and a fitting status. */
export function sendRefusal(response: Response, refusal: Refusal | PlainCode): void {
  const error = typeof refusal === 'string' ? { code: refusal } : refusal;
  const [status, message] = REPLIES[error.code] ?? [400, 'The request is not valid'];
  if (error.code === 'rate-limited') response.set('Retry-After', '10');
  response.status(status).json({ error: { message, ...error } });
}

/** The status that Express or a body parser has put on an error. Any other is the server's own. */
export const statusOf = (error: unknown): number =>
  error instanceof Error && 'status' in error ? Number(error.status) : 500;

/** Turns what Express and its body parsers throw into refusals. */
export const handleErrors =
  (logger: Logger): ErrorRequestHandler =>
  (error: unknown, _request, response, next) => {
    // Passed on, the error would be printed whole; Express ends the reply without knowing it.
    if (response.headersSent) {
      next('The reply broke off');
      return;
    }
    const status = statusOf(error);
    if (status === 413) {
      sendRefusal(response, 'too-large');
      return;
    }
    if (status === 404) {
      sendRefusal(response, 'not-found');
      return;
    }
    if (status < 500) {
      sendRefusal(response, {
        code: 'bad-request',
        message: 'The address or the JSON body is malformed',
      });
      return;
    }
    logger.error({ err: error }, 'A request failed');
    sendRefusal(response, 'unavailable');
  };
