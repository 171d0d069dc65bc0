import {
  DOUBT_CODES,
  LIST_LAYOUTS,
  SKIP_REASONS,
  type CreatedRoom,
  type ParsedWordList,
  type ServerInfo,
  type TakenSeat,
  type TextWords,
} from '@letreiro/core';
import { PACK_PURPOSES, PACK_SUBJECTS, type PackListing } from '@letreiro/core/packs';
import { listedWord, settingsSchema } from '@letreiro/core/schemas';
import { z } from 'zod';

const { kind, label, language, boards, mode, strictness } = settingsSchema.required().shape;
const text = z.string();
const count = z.int().min(0);
const objects = z.array(z.looseObject({}));
const settings = z.looseObject({ kind, label, language, boards, mode, strictness });
const listReading = z.object({
  sheet: count,
  separator: text,
  layout: z.enum(LIST_LAYOUTS),
  firstRow: count,
  wordColumn: count,
  clueColumn: count,
});

/** The bodies of the replies. Large ones are given by their top level. */
export const REPLIES = {
  refusal: z.object({ error: z.looseObject({ code: text, message: text }) }),
  empty: z.object({}),
  status: z.object({ status: text }),
  createdRoom: z.object({ code: text, hostToken: text }) satisfies z.ZodType<CreatedRoom>,
  takenSeat: z.object({ playerId: text, token: text }) satisfies z.ZodType<TakenSeat>,
  preview: z.object({
    settings,
    phase: z.enum(['lobby', 'countdown', 'playing', 'results', 'finished']),
    players: count,
    locked: z.boolean(),
    tooLate: z.boolean(),
    club: z
      .object({ id: text, kind: text, entry: z.enum(['roster', 'code', 'anyone']) })
      .optional(),
  }),
  server: z.object({
    origins: z.array(text),
    localOnly: z.boolean(),
    reached: z.boolean(),
    keepDays: z.number(),
    today: z.iso.date(),
    tomorrowAt: count,
  }) satisfies z.ZodType<ServerInfo>,
  packs: z.object({
    packs: z.array(
      z.object({
        id: text,
        language,
        title: text,
        story: text,
        wordCount: count,
        subject: z.enum(PACK_SUBJECTS),
        ages: z.tuple([count, count]),
        purpose: z.enum(PACK_PURPOSES),
        clueLanguage: language,
      }) satisfies z.ZodType<PackListing>,
    ),
  }),
  packCopy: z.object({ words: z.array(listedWord) }),
  wordList: z.object({
    entries: z.array(z.object({ word: text, clue: text.optional() })),
    entryLines: z.array(z.tuple([count, count])),
    skipped: z.array(
      z.object({
        line: count,
        lastLine: count.optional(),
        text,
        reason: z.enum(SKIP_REASONS),
        asRead: z.object({ word: text, clue: text }).optional(),
      }),
    ),
    moreSkipped: count.optional(),
    doubts: z.array(
      z.object({
        code: z.enum(DOUBT_CODES),
        line: count.optional(),
        instead: listReading.partial().optional(),
      }),
    ),
    reading: listReading.optional(),
    grid: z
      .object({
        sheets: z.array(text),
        separators: z.array(text),
        rows: z.array(z.object({ line: count, cells: z.array(text) })),
      })
      .optional(),
  }) satisfies z.ZodType<ParsedWordList>,
  textWords: z.object({
    words: z.array(z.object({ word: text, count })),
  }) satisfies z.ZodType<TextWords>,
  analysis: z.object({
    analysis: z.looseObject({ judged: z.boolean(), rows: objects, ignoredHints: count }),
  }),
  report: z.looseObject({
    code: text,
    settings,
    match: count,
    matches: count,
    startedAt: z.iso.datetime().nullable(),
    players: objects,
    teams: objects,
    words: objects,
    hardest: objects,
    mistakes: objects,
  }),
  replay: z.object({
    start: z.looseObject({}),
    steps: z.array(z.object({ at: count, changes: z.array(z.unknown()) })),
    omitted: count,
  }),
};
