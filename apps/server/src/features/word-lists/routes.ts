import { LANGUAGES, WORD_LIST_LIMITS } from '@letreiro/core';
import express, { Router, type ErrorRequestHandler, type RequestHandler } from 'express';
import { z } from 'zod';
import type { AddressLimits } from '../../limits/address-limits';
import { costOfUpload } from '../../limits/server-limits';
import { sendRefusal } from '../../transport/http/errors';
import type { ReadRequest } from './read';
import type { ReaderThread } from './reader-thread';
import { tooLarge } from './refusals';

export const uploadQuery = z.object({ language: z.enum(LANGUAGES).default('pt-BR') });

const STATUS = { 'file-too-large': 413, 'unreadable-file': 415 };
const badRequest = (message: string) => ({ error: { code: 'bad-request', message } });

const rawBody = express.raw({ type: () => true, limit: WORD_LIST_LIMITS.fileBytes });

const refuseBody: ErrorRequestHandler = (error: unknown, _request, response, next) => {
  const status = error instanceof Error && 'status' in error ? error.status : null;
  if (status === 413) response.status(413).json(tooLarge('fileBytes'));
  else if (status === 400 || status === 415)
    response.status(status).json(badRequest('The upload could not be received.'));
  else next(error);
};

const answerWith =
  (as: ReadRequest['as'], reader: ReaderThread, addresses: AddressLimits): RequestHandler =>
  async (request, response) => {
    const language = uploadQuery.safeParse(request.query).data?.language;
    if (!language) {
      response.status(400).json(badRequest(`language must be one of ${LANGUAGES.join(', ')}.`));
      return;
    }
    const body: unknown = request.body;
    const bytes = body instanceof Uint8Array ? body : new Uint8Array();
    if (!(await addresses.visitor(request).spend('uploads', costOfUpload(bytes.length)))) {
      sendRefusal(response, 'rate-limited');
      return;
    }
    const result = await reader.run({ as, bytes, language });
    if (result === 'busy') {
      sendRefusal(response, 'unavailable');
      return;
    }
    response.status('error' in result ? STATUS[result.error.code] : 200).json(result);
  };

/** Reads teachers' files, as raw bytes of any content type. */
export const wordListRoutes = (reader: ReaderThread, addresses: AddressLimits): Router =>
  Router()
    .post('/word-lists/parse', rawBody, refuseBody, answerWith('list', reader, addresses))
    .post('/word-lists/from-text', rawBody, refuseBody, answerWith('text', reader, addresses));
