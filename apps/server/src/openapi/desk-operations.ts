import type { DeskSynced } from '@letreiro/core';
import {
  deskItemSchema,
  deskSyncSchema,
  newDeskKeySchema,
  sharedListSchema,
} from '@letreiro/core/schemas';
import { z } from 'zod';
import type { Operation } from './operation';
import { REPLIES } from './replies';

/** The routes of desks and of shared lists. */
export const DESK_OPERATIONS: Record<string, Operation> = {
  'POST /api/v1/desks': {
    summary: 'Make an empty desk',
    status: 201,
    reply: z.object({ key: z.string() }),
  },
  'POST /api/v1/desk/sync': {
    summary: "Store a device's changes if it is up to date, or else return what it has missed",
    token: 'deskKey',
    body: deskSyncSchema,
    reply: z.object({
      version: z.string(),
      result: z.enum(['stored', 'behind', 'whole']),
      items: z.array(deskItemSchema),
    }) satisfies z.ZodType<DeskSynced>,
  },
  'POST /api/v1/desk/key': {
    summary: 'Replace the key with another that has the same first two groups',
    token: 'deskKey',
    body: newDeskKeySchema,
    reply: REPLIES.empty,
  },
  'DELETE /api/v1/desk': { summary: 'Delete a desk', token: 'deskKey', reply: REPLIES.empty },
  'POST /api/v1/shared-lists': {
    summary: 'Store a copy of a word list, for a link',
    body: sharedListSchema,
    status: 201,
    reply: z.object({ id: z.string() }),
  },
  'GET /api/v1/shared-lists/{id}': { summary: 'A shared word list', reply: sharedListSchema },
};
