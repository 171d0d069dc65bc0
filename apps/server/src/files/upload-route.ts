import { WORD_LIST_LIMITS } from '@letreiro/core';
import express, { type ErrorRequestHandler, type Request, type RequestHandler } from 'express';
import type { AddressLimits } from '../limits/address-limits';
import { costOfUpload } from '../limits/server-limits';
import { codeOf } from '../platform/start-error';
import { sendRefusal, statusOf } from '../transport/http/errors';
import { bytesIn } from '../transport/http/input';
import { tooLarge, type RefusedFile } from './refusals';

interface BadRequest {
  error: { code: 'bad-request'; message: string };
}

/** Each file that waits holds up to 2 MB. The fullest workbook within the limits needs less heap than this. */
export const UPLOAD_THREAD = { capacity: 32, heapMb: 256 };

const STATUS = { 'bad-request': 400, 'file-too-large': 413, 'unreadable-file': 415 };

export const badUpload = (message: string): BadRequest => ({
  error: { code: 'bad-request', message },
});

const rawBody = express.raw({ type: () => true, limit: WORD_LIST_LIMITS.fileBytes });

const refuseBody: ErrorRequestHandler = (error: unknown, _request, response, next) => {
  const status = statusOf(error);
  if (status === 413) response.status(413).json(tooLarge('fileBytes'));
  else if (status === 400 || status === 415)
    response.status(status).json(badUpload('The upload could not be received.'));
  else next(error);
};

function refuseHungry(error: unknown): RefusedFile {
  if (codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY') return tooLarge('unpackedBytes');
  throw error;
}

const isRefused = (reading: object): reading is RefusedFile | BadRequest => 'error' in reading;

/** The handlers of a route that takes a file, as raw bytes of any content type, and says what is in it. */
export function uploadRoute(
  addresses: AddressLimits,
  read: (bytes: Uint8Array, request: Request) => Promise<object | 'busy'>,
): [RequestHandler, ErrorRequestHandler, RequestHandler] {
  const answer: RequestHandler = async (request, response) => {
    const bytes = bytesIn(request);
    if (!(await addresses.visitor(request).spend('uploads', costOfUpload(bytes.length)))) {
      sendRefusal(response, 'rate-limited');
      return;
    }
    const reading = await read(bytes, request).catch(refuseHungry);
    if (reading === 'busy') sendRefusal(response, 'unavailable');
    else response.status(isRefused(reading) ? STATUS[reading.error.code] : 200).json(reading);
  };
  return [rawBody, refuseBody, answer];
}
