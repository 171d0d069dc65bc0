import { LANGUAGES } from '@letreiro/core';
import { Router } from 'express';
import { z } from 'zod';
import { badUpload, uploadRoute } from '../../files/upload-route';
import type { AddressLimits } from '../../limits/address-limits';
import type { ReadRequest } from './read';
import type { ReaderThread } from './reader-thread';

export const uploadQuery = z.object({ language: z.enum(LANGUAGES).default('pt-BR') });

/** Reads teachers' files. */
export function wordListRoutes(reader: ReaderThread, addresses: AddressLimits): Router {
  const readAs = (as: ReadRequest['as']) =>
    uploadRoute(addresses, async (bytes, { query }) => {
      const language = uploadQuery.safeParse(query).data?.language;
      if (!language) return badUpload(`language must be one of ${LANGUAGES.join(', ')}.`);
      return reader.run({ as, bytes, language });
    });
  return Router()
    .post('/word-lists/parse', ...readAs('list'))
    .post('/word-lists/from-text', ...readAs('text'));
}
