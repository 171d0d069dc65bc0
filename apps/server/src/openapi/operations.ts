import { newRoomSchema, seatRequestSchema } from '@letreiro/core/schemas';
import { z } from 'zod';
import { idempotencyKey } from '../features/play/routes';
import { analysisQuery } from '../features/reports/analysis-routes';
import { reportQuery } from '../features/reports/report-routes';
import { listQuery, uploadQuery } from '../features/word-lists/routes';
import { CLUB_OPERATIONS } from './club-operations';
import { DESK_OPERATIONS } from './desk-operations';
import { XLSX, type Operation } from './operation';
import { REPLIES } from './replies';
import { STORY_OPERATIONS } from './story-operations';

const upload = { query: uploadQuery, body: '*/*' };
const report = (format: string, reply: Operation['reply']): Operation => ({
  summary: `A match's report as ${format}; by default the latest match`,
  token: 'hostToken',
  query: reportQuery,
  reply,
});

/** Every route but the web app's pages, with the schemas that the routes themselves check. */
export const OPERATIONS: Record<string, Operation> = {
  'GET /healthz': { summary: 'Whether the server is alive', reply: REPLIES.status },
  'GET /readyz': {
    summary: 'Whether the store answers and the server is not stopping',
    reply: REPLIES.status,
  },
  'GET /api/v1/server': {
    summary: "The server's addresses and the daily word's date",
    reply: REPLIES.server,
  },
  'GET /api/v1/packs': { summary: 'The themed packs, without their words', reply: REPLIES.packs },
  'POST /api/v1/packs/{id}/copy': {
    summary: "A pack's words, clues and pictures, to edit as a list",
    reply: REPLIES.packCopy,
  },
  'POST /api/v1/rooms': {
    summary: "Create a room; with `club`, under its owner's token or a friend's key",
    body: newRoomSchema,
    status: 201,
    reply: REPLIES.createdRoom,
  },
  'GET /api/v1/rooms/{code}': {
    summary: 'What anyone with the code may know before joining',
    reply: REPLIES.preview,
  },
  'DELETE /api/v1/rooms/{code}': {
    summary: 'Delete a room and all that is stored about it',
    token: 'hostToken',
    reply: REPLIES.empty,
  },
  'POST /api/v1/rooms/{code}/seats': {
    summary: 'Take a seat; a retry with the same key gets the same seat',
    headers: z.object({ 'Idempotency-Key': idempotencyKey }),
    body: seatRequestSchema,
    status: 201,
    reply: REPLIES.takenSeat,
  },
  'GET /api/v1/rooms/{code}/analysis': {
    summary: "The analysis of a seat's own round, after the reveal",
    token: 'seatToken',
    query: analysisQuery,
    reply: REPLIES.analysis,
  },
  'GET /api/v1/rooms/{code}/report.json': report('JSON', REPLIES.report),
  'GET /api/v1/rooms/{code}/report.csv': report('CSV', 'text/csv'),
  'GET /api/v1/rooms/{code}/report.xlsx': report('a workbook', XLSX),
  'GET /api/v1/replays/{id}': {
    summary: 'A finished match, as a spectator saw it',
    reply: REPLIES.replay,
  },
  'POST /api/v1/word-lists/parse': {
    summary: 'The words and clues in a txt, CSV, TSV, xlsx or docx file, and how they were read',
    ...upload,
    query: listQuery,
    reply: REPLIES.wordList,
  },
  'POST /api/v1/word-lists/from-text': {
    summary: 'The playable words of a text, by frequency',
    ...upload,
    reply: REPLIES.textWords,
  },
  ...STORY_OPERATIONS,
  ...CLUB_OPERATIONS,
  ...DESK_OPERATIONS,
};
