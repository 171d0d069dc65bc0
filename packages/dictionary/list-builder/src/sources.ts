import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';

/** Where a file of a pinned package is. Most of them export their data files under no name. */
export const sourcePath = (file: string): string =>
  fileURLToPath(new URL(`../node_modules/${file}`, import.meta.url));

export const sourceText = (file: string): string => readFileSync(sourcePath(file), 'utf8');

export const sourceLines = (file: string): string[] => sourceText(file).split(/\r?\n/);

export const sourceJson = <T>(file: string, shape: z.ZodType<T>): T =>
  shape.parse(JSON.parse(sourceText(file)));

/** A JSON array of words, in its own order. */
export const sourceWords = (file: string): string[] => sourceJson(file, z.array(z.string()));

/** The words that two blocklists call rude. `cuss` rates from 0 (unlikely) to 2 (likely). */
export const blocklisted = (cuss: Record<string, number>, naughtyWords: string): string[] => [
  ...Object.keys(cuss).filter((word) => cuss[word] === 2),
  ...sourceWords(`naughty-words/${naughtyWords}.json`),
];
