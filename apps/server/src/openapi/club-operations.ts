import * as schemas from '@letreiro/core/schemas';
import { z } from 'zod';
import { onceHeaders, seasonQuery } from '../features/clubs/answer';
import { seasonFileQuery } from '../features/clubs/season-routes';
import { XLSX, type Operation } from './operation';
import { REPLIES } from './replies';

const text = z.string();
const count = z.int().min(0);
const objects = z.array(z.looseObject({}));
const kind = schemas.newClubSchema.shape.kind;
const named = z.object({ id: text, name: text });
const createdClub = z.object({ id: text, ownerToken: text, members: z.array(named) });
const membership = z.object({ memberId: text, name: text, memberKey: text });
const game = z.object({ code: text, kind: text, phase: text, players: count }).nullable();
const totals = named.extend({
  played: count,
  words: count,
  solved: count,
  points: count,
  wins: count,
  grade: z.number().nullable(),
});
const season = z.object({ matches: objects, members: z.array(totals) });
const page = named.extend({ keptUntil: count, seasons: objects, season, game });

const owner = (summary: string, reply: Operation['reply'], more?: Partial<Operation>) =>
  ({ summary, token: 'ownerToken', reply, ...more }) satisfies Operation;
const seasonAs = (format: string, reply: Operation['reply']) =>
  owner(`A season as ${format}; by default the latest`, reply, { query: seasonFileQuery });

/** The routes of classes and clubs of friends. Large replies are given by their top level. */
export const CLUB_OPERATIONS: Record<string, Operation> = {
  'POST /api/v1/class-lists/parse': {
    summary: "The pupils' names in a txt, CSV, TSV or xlsx file",
    body: '*/*',
    reply: z.object({ names: z.array(text), skipped: objects, repeated: z.array(text) }),
  },
  'POST /api/v1/clubs': {
    summary: 'Create a class or a club of friends',
    body: schemas.newClubSchema,
    status: 201,
    reply: createdClub,
  },
  'POST /api/v1/clubs/restore': {
    summary: 'Make a new club from a downloaded one',
    body: '*/*',
    status: 201,
    reply: createdClub.extend({ kind, name: text }),
  },
  'GET /api/v1/clubs/{id}': {
    summary: "What anyone with a club's link may know",
    reply: named.extend({ kind, game }),
  },
  'DELETE /api/v1/clubs/{id}': owner('Delete a club, with its rooms', REPLIES.empty),
  'GET /api/v1/clubs/{id}/season.json': seasonAs('JSON', season),
  'GET /api/v1/clubs/{id}/season.csv': seasonAs('CSV', 'text/csv'),
  'GET /api/v1/clubs/{id}/season.xlsx': seasonAs('a workbook', XLSX),
  'GET /api/v1/clubs/{id}/class': owner(
    "All that a teacher's page shows",
    page.extend({
      members: objects,
      teams: z.array(text),
      hardWords: objects,
      rooms: objects,
      homework: objects,
    }),
    { query: seasonQuery },
  ),
  'GET /api/v1/clubs/{id}/friends': {
    summary: "The tables of a club of friends; the owner's token opens them too",
    token: 'memberKey',
    query: seasonQuery,
    reply: page.extend({
      me: text.nullable(),
      standings: objects,
      daily: objects,
      challenges: objects,
    }),
  },
  'GET /api/v1/clubs/{id}/record': {
    summary: "A pupil's own results and homework",
    token: 'memberKey',
    query: seasonQuery,
    reply: z.object({
      id: text,
      clubName: text,
      member: totals,
      matches: objects,
      missedWords: objects,
      homework: objects,
    }),
  },
  'GET /api/v1/clubs/{id}/slips': owner(
    "Every member's code and key",
    z.object({ slips: z.array(membership.extend({ code: text })) }),
  ),
  'GET /api/v1/clubs/{id}/lists': owner(
    'The word lists that a class has played',
    z.object({ lists: objects }),
  ),
  'GET /api/v1/clubs/{id}/file': owner(
    'The whole club, to restore on any server',
    z.object({ file: z.looseObject({}) }),
  ),
  'GET /api/v1/clubs/{id}/rooms/{code}/seats': owner(
    "Who sat where in one of the club's rooms",
    z.object({ seats: objects }),
  ),
  'POST /api/v1/clubs/{id}/changes': owner(
    'Change a club; a retry with the same key takes effect once',
    REPLIES.empty,
    { headers: onceHeaders, body: schemas.clubChangeSchema },
  ),
  'DELETE /api/v1/clubs/{id}/members/{memberId}': owner(
    'Erase a member from the club and its rooms',
    REPLIES.empty,
  ),
  'POST /api/v1/clubs/{id}/members': {
    summary: 'Join a club of friends; a retry with the same key makes one member',
    headers: onceHeaders,
    body: schemas.joinClubSchema,
    status: 201,
    reply: membership,
  },
  'POST /api/v1/clubs/{id}/keys': {
    summary: "Trade a member's code for their key",
    body: schemas.memberCodeSchema,
    reply: membership,
  },
  'POST /api/v1/clubs/{id}/daily': {
    summary: "Put a finished daily word in the club's table",
    token: 'memberKey',
    body: schemas.dailyResultSchema,
    reply: REPLIES.empty,
  },
  'GET /api/v1/rooms/{code}/roster': {
    summary: 'The names to choose from, while a lesson is open to new seats',
    reply: z.object({ members: z.array(named.extend({ taken: z.boolean() })) }),
  },
  'POST /api/v1/rooms/{code}/club': {
    summary: "Turn a room of friends into a club, unless it is one, and get the seat's membership",
    token: 'seatToken',
    body: schemas.keepPlayingSchema,
    reply: membership.extend({ id: text, clubName: text, ownerToken: text.optional() }),
  },
  'POST /api/v1/championships': {
    summary: 'Rank classes by their latest seasons',
    body: schemas.championshipSchema,
    reply: z.object({ classes: objects }),
  },
  'POST /api/v1/finals': {
    summary: 'Make a class of the best of each class, with a lesson ready to play',
    body: schemas.newFinalSchema,
    status: 201,
    reply: createdClub.extend({ room: REPLIES.createdRoom }),
  },
};
