import { ACCENTS, LANGUAGES, LIST_LAYOUTS } from '@letreiro/core';
import { Router } from 'express';
import { z } from 'zod';
import { badUpload, uploadRoute } from '../../files/upload-route';
import type { AddressLimits } from '../../limits/address-limits';
import { MOST_COLUMNS } from './headers';
import type { ReadRequest } from './read';
import type { ReaderThread } from './reader-thread';

export const uploadQuery = z.object({ language: z.enum(LANGUAGES).default('pt-BR') });

const from = (least: number) => z.coerce.number().int().min(least);

export const listQuery = uploadQuery.extend(
  z
    .object({
      accents: z.enum(ACCENTS),
      sheet: from(1),
      separator: z.string().min(1).max(10),
      layout: z.enum(LIST_LAYOUTS),
      firstRow: from(1),
      wordColumn: from(1).max(MOST_COLUMNS),
      clueColumn: from(0).max(MOST_COLUMNS),
    })
    .partial().shape,
);

/** Reads teachers' files. */
export function wordListRoutes(reader: ReaderThread, addresses: AddressLimits): Router {
  const readAs = (as: ReadRequest['as']) =>
    uploadRoute(addresses, async (bytes, { query }) => {
      const { data, error } = (as === 'list' ? listQuery : uploadQuery).safeParse(query);
      if (error) return badUpload(z.prettifyError(error));
      const { language, ...options } = data;
      return reader.run({ as, bytes, language, options });
    });
  return Router()
    .post('/word-lists/parse', ...readAs('list'))
    .post('/word-lists/from-text', ...readAs('text'));
}
