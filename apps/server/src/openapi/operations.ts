import { newRoomSchema, seatRequestSchema } from '@letreiro/core/schemas';
import { analysisQuery } from '../features/reports/analysis-routes';
import { reportQuery } from '../features/reports/report-routes';
import { listQuery, uploadQuery } from '../features/word-lists/routes';
import { onceHeaders } from '../transport/http/input';
import { CLUB_OPERATIONS } from './club-operations';
import { DESK_OPERATIONS } from './desk-operations';
import { XLSX, type Operation } from './operation';

const upload = { query: uploadQuery, body: '*/*' } as const;
const report = (format: string, reply: Operation['reply']): Operation => ({
  summary: `A match's report as ${format}; by default the latest match`,
  token: 'hostToken',
  query: reportQuery,
  reply,
});

/** Every route but the web app's pages, with the schemas that the routes themselves check. */
export const OPERATIONS: Record<string, Operation> = {
  'GET /healthz': { summary: 'Whether the server is alive', reply: 'Status' },
  'GET /readyz': {
    summary: 'Whether the store answers and the server is not stopping',
    reply: 'Status',
  },
  'GET /api/v1/server': {
    summary: "The server's addresses and the daily word's date",
    reply: 'ServerInfo',
  },
  'GET /api/v1/packs': { summary: 'The themed packs, without their words', reply: 'Packs' },
  'POST /api/v1/packs/{id}/copy': {
    summary: "A pack's words, clues and pictures, to edit as a list",
    reply: 'PackCopy',
  },
  'POST /api/v1/rooms': {
    summary: "Create a room; with `club`, under its owner's token or a friend's key",
    optionalTokens: ['ownerToken', 'memberKey'],
    body: newRoomSchema,
    status: 201,
    reply: 'CreatedRoom',
  },
  'GET /api/v1/rooms/{code}': {
    summary: 'What anyone with the code may know before joining',
    reply: 'RoomPreview',
  },
  'DELETE /api/v1/rooms/{code}': {
    summary: 'Delete a room and all that is stored about it',
    token: 'hostToken',
    reply: 'Empty',
  },
  'POST /api/v1/rooms/{code}/seats': {
    summary: 'Take a seat; a retry with the same key gets the same seat',
    optionalTokens: ['memberKey'],
    headers: onceHeaders,
    body: seatRequestSchema,
    status: 201,
    reply: 'TakenSeat',
  },
  'GET /api/v1/rooms/{code}/analysis': {
    summary: "The analysis of a seat's own round, after the reveal",
    token: 'seatToken',
    query: analysisQuery,
    reply: 'OwnAnalysis',
  },
  'GET /api/v1/rooms/{code}/report.json': report('JSON', 'Report'),
  'GET /api/v1/rooms/{code}/report.csv': report('CSV', 'text/csv'),
  'GET /api/v1/rooms/{code}/report.xlsx': report('a workbook', XLSX),
  'GET /api/v1/replays/{id}': {
    summary: 'A finished match, as a spectator saw it',
    reply: 'Replay',
  },
  'GET /api/v1/rooms/{code}/story': {
    summary: "The latest revealed round's story and, after the match, its lead and awards",
    reply: 'Story',
  },
  'GET /api/v1/replays/{id}/story': {
    summary: 'The story of each round of a finished match, with its lead and awards',
    reply: 'Story',
  },
  'GET /api/v1/rooms/{code}/replays': {
    summary: "A room's latest finished matches; in a classroom, for the host's token alone",
    optionalTokens: ['hostToken'],
    reply: 'Replays',
  },
  'POST /api/v1/word-lists/parse': {
    summary: 'The words and clues in a txt, CSV, TSV, xlsx or docx file, and how they were read',
    ...upload,
    query: listQuery,
    reply: 'ParsedWordList',
  },
  'POST /api/v1/word-lists/from-text': {
    summary: 'The playable words of a text, by frequency',
    ...upload,
    reply: 'TextWords',
  },
  ...CLUB_OPERATIONS,
  ...DESK_OPERATIONS,
};
