import type { PastMatch, Story } from '@letreiro/core';
import { AWARDS } from '@letreiro/core/room';
import { z } from 'zod';
import type { Operation } from './operation';

const text = z.string();
const count = z.int().min(0);
const guess = z.object({
  word: text.nullable(),
  marks: z.array(text),
  before: count,
  after: count,
});
const highlight = guess.extend({ playerId: text, word: text }).nullable();
const ranks = z.array(count.nullable());

const story = z.object({
  rounds: z.array(
    z.object({
      round: count,
      trails: z.array(z.object({ playerId: text, guesses: z.array(guess) })),
      best: highlight,
      luckiest: highlight,
    }),
  ),
  lead: z
    .object({
      unit: z.enum(['round', 'second']),
      steps: z.array(count),
      lines: z.array(
        z.union([z.object({ team: count, ranks }), z.object({ playerId: text, ranks })]),
      ),
    })
    .nullable(),
  awards: z.array(z.object({ award: z.enum(AWARDS), playerId: text, figure: count })),
}) satisfies z.ZodType<Story>;

const pastMatch = z.object({
  match: count,
  replayId: text,
  endedAt: count,
}) satisfies z.ZodType<PastMatch>;

/** What is told of a match after its reveals. */
export const STORY_OPERATIONS: Record<string, Operation> = {
  'GET /api/v1/rooms/{code}/story': {
    summary: "The latest revealed round's story and, after the match, its lead and awards",
    reply: story,
  },
  'GET /api/v1/replays/{id}/story': {
    summary: 'The story of each round of a finished match, with its lead and awards',
    reply: story,
  },
  'GET /api/v1/rooms/{code}/replays': {
    summary: "A room's latest finished matches; in a classroom, for the host's token alone",
    reply: z.object({ replays: z.array(pastMatch) }),
  },
};
