import {
  LANGUAGES,
  WORD_LIST_LIMITS,
  type Language,
  type ParsedWordList,
  type TextWords,
} from '@letreiro/core';
import express, { Router, type ErrorRequestHandler, type RequestHandler } from 'express';
import { wordsInText } from './from-text';
import { parseWordList } from './parse';
import { tooLarge, type Refused } from './refusals';
import { readUpload } from './upload';

type Reader = (
  bytes: Uint8Array,
  language: Language,
) => Promise<ParsedWordList | TextWords | Refused>;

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
  (read: Reader): RequestHandler =>
  async (request, response) => {
    const language = LANGUAGES.find((known) => known === (request.query.language ?? 'pt-BR'));
    if (!language) {
      response.status(400).json(badRequest(`language must be one of ${LANGUAGES.join(', ')}.`));
      return;
    }
    const body: unknown = request.body;
    const result = await read(body instanceof Uint8Array ? body : new Uint8Array(), language);
    response.status('error' in result ? STATUS[result.error.code] : 200).json(result);
  };

const readText: Reader = async (bytes, language) => {
  const upload = await readUpload(bytes);
  if ('error' in upload) return upload;
  const text =
    'text' in upload ? upload.text : upload.sheets.flatMap(({ rows }) => rows.flat()).join('\n');
  return wordsInText(text, language);
};

/** Reads teachers' files. Mount it before any body parser: it takes raw bytes of any content type. */
export const wordListRoutes: Router = Router()
  .post('/word-lists/parse', rawBody, refuseBody, answerWith(parseWordList))
  .post('/word-lists/from-text', rawBody, refuseBody, answerWith(readText));
