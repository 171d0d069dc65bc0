// What the routes that give a spreadsheet have in common.
import { LANGUAGES } from '@letreiro/core';
import type { Response } from 'express';
import { z } from 'zod';
import { sendBytes } from '../transport/http/bytes';
import { CSV_ENCODINGS, type CsvEncoding } from './csv';

export const TABLE_FORMATS = ['json', 'csv', 'xlsx'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

/** The query's fields that say how the file is written. */
export const TABLE_STYLE = {
  language: z.enum(LANGUAGES).optional(),
  encoding: z.enum(CSV_ENCODINGS).default('utf-8'),
};

/** Sends a file to be saved as `name`, with the format's extension. */
export function sendTables(
  response: Response,
  { name, format, encoding }: { name: string; format: TableFormat; encoding: CsvEncoding },
  bytes: Uint8Array,
): void {
  response.attachment(`${name}.${format}`);
  if (format === 'csv') response.type(`text/csv; charset=${encoding}`);
  sendBytes(response, bytes);
}
