import { deskSyncSchema, newDeskKeySchema, sharedListSchema } from '@letreiro/core/schemas';
import type { Operation } from './operation';

/** The routes of desks and of shared lists. */
export const DESK_OPERATIONS: Record<string, Operation> = {
  'POST /api/v1/desks': {
    summary: 'Make an empty desk',
    status: 201,
    reply: 'CreatedDesk',
  },
  'POST /api/v1/desk/sync': {
    summary: "Store a device's changes if it is up to date, or else return what it has missed",
    token: 'deskKey',
    body: deskSyncSchema,
    reply: 'DeskSynced',
  },
  'POST /api/v1/desk/key': {
    summary: 'Replace the key with another that has the same first two groups',
    token: 'deskKey',
    body: newDeskKeySchema,
    reply: 'Empty',
  },
  'DELETE /api/v1/desk': { summary: 'Delete a desk', token: 'deskKey', reply: 'Empty' },
  'POST /api/v1/shared-lists': {
    summary: 'Store a copy of a word list, for a link',
    body: sharedListSchema,
    status: 201,
    reply: 'CreatedList',
  },
  'GET /api/v1/shared-lists/{id}': { summary: 'A shared word list', reply: 'SharedList' },
  'DELETE /api/v1/shared-lists/{id}': {
    summary: 'Withdraw a shared word list',
    token: 'ownerToken',
    reply: 'Empty',
  },
};
