import { LANGUAGES, toListedWord } from '@letreiro/core';
import type { Language, ListedWord, PackInfo } from '@letreiro/core';
import { PACK_PURPOSES, PACK_SUBJECTS, type PackListing } from '@letreiro/core/packs';
import { z } from 'zod';

/** A themed list that is ready to play. Neither its story nor its clues name any of its words. */
export interface Pack extends Omit<PackListing, 'wordCount'> {
  words: ListedWord[];
}

const age = z.coerce.number<string>().int().positive();

const header = z.strictObject({
  title: z.string().min(1),
  story: z.string().min(1),
  subject: z.enum(PACK_SUBJECTS),
  ages: z
    .string()
    .transform((range) => range.split('-'))
    .pipe(z.tuple([age, age])),
  purpose: z.enum(PACK_PURPOSES),
  clues: z.enum(LANGUAGES),
});

const cells = (line: string, separator: RegExp) => line.split(separator).map((cell) => cell.trim());

/** Reads a pack's file: lines of `name: value`, an empty line, and lines of `word | clue | picture`. */
export function readPack(id: string, language: Language, file: string): Pack {
  const lines = cells(file.normalize().trim(), /\n/);
  const gap = lines.indexOf('');
  const fields = lines.slice(0, gap).map((line) => cells(line, /:(.*)/));
  const parsed = header.safeParse(Object.fromEntries(fields));
  if (!parsed.success) throw new Error(`Pack ${id}: ${z.prettifyError(parsed.error)}`);

  const { clues, ...about } = parsed.data;
  const words = lines
    .slice(gap)
    .filter((line) => line !== '')
    .map((line) => {
      const [word = '', clue, picture] = cells(line, /\|/);
      return toListedWord({ word, clue, picture });
    });
  return { id, language, ...about, clueLanguage: clues, words };
}

/** The little of a pack that a room stores, and sends to everyone in it. */
export const packInfo = ({ id, language, title, story, words, clueLanguage }: Pack): PackInfo => ({
  id,
  language,
  title,
  story,
  wordCount: words.length,
  ...(clueLanguage !== language && { clueLanguage }),
});

/** All of a pack but its words. */
export function packListing(pack: Pack): PackListing {
  const { subject, ages, purpose, clueLanguage } = pack;
  return { ...packInfo(pack), subject, ages, purpose, clueLanguage };
}
