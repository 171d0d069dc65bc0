import * as schemas from '@letreiro/core/schemas';
import { seasonFileQuery, seasonQuery } from '../features/clubs/season-routes';
import { onceHeaders } from '../transport/http/input';
import { XLSX, type Operation } from './operation';

const owner = (summary: string, reply: Operation['reply'], more?: Partial<Operation>) =>
  ({ summary, token: 'ownerToken', reply, ...more }) satisfies Operation;
const seasonAs = (format: string, reply: Operation['reply']) =>
  owner(`A season as ${format}; by default the latest`, reply, { query: seasonFileQuery });

/** The routes of classes and clubs of friends. */
export const CLUB_OPERATIONS: Record<string, Operation> = {
  'POST /api/v1/class-lists/parse': {
    summary: "The pupils' names in a txt, CSV, TSV, xlsx or docx file",
    body: '*/*',
    reply: 'ParsedClassList',
  },
  'POST /api/v1/clubs': {
    summary: 'Create a class or a club of friends',
    body: schemas.newClubSchema,
    status: 201,
    reply: 'CreatedClub',
  },
  'POST /api/v1/clubs/restore': {
    summary: 'Make a new club from a downloaded one',
    body: '*/*',
    status: 201,
    reply: 'RestoredClub',
  },
  'GET /api/v1/clubs/{id}': {
    summary: "What anyone with a club's link may know",
    reply: 'ClubPreview',
  },
  'DELETE /api/v1/clubs/{id}': owner('Delete a club, with its rooms', 'Empty'),
  'GET /api/v1/clubs/{id}/season.json': seasonAs('JSON', 'Season'),
  'GET /api/v1/clubs/{id}/season.csv': seasonAs('CSV', 'text/csv'),
  'GET /api/v1/clubs/{id}/season.xlsx': seasonAs('a workbook', XLSX),
  'GET /api/v1/clubs/{id}/class': owner("All that a teacher's page shows", 'ClassView', {
    query: seasonQuery,
  }),
  'GET /api/v1/clubs/{id}/friends': {
    summary: "The tables of a club of friends; the owner's token opens them too",
    token: 'memberKey',
    query: seasonQuery,
    reply: 'FriendsView',
  },
  'GET /api/v1/clubs/{id}/record': {
    summary: "A pupil's own results and homework",
    token: 'memberKey',
    query: seasonQuery,
    reply: 'OwnRecord',
  },
  'GET /api/v1/clubs/{id}/slips': owner("Every member's code and key", 'Slips'),
  'GET /api/v1/clubs/{id}/lists': owner('The word lists that a class has played', 'ClubLists'),
  'GET /api/v1/clubs/{id}/file': owner('The whole club, to restore on any server', 'ClubDownload'),
  'GET /api/v1/clubs/{id}/rooms/{code}/seats': owner(
    "Who sat where in one of the club's rooms",
    'ClubSeats',
  ),
  'POST /api/v1/clubs/{id}/changes': owner(
    'Change a club; a retry with the same key takes effect once',
    'Empty',
    { headers: onceHeaders, body: schemas.clubChangeSchema },
  ),
  'DELETE /api/v1/clubs/{id}/members/{memberId}': owner(
    'Erase a member from the club and its rooms',
    'Empty',
  ),
  'POST /api/v1/clubs/{id}/members': {
    summary: 'Join a club of friends; a retry with the same key makes one member',
    headers: onceHeaders,
    body: schemas.joinClubSchema,
    status: 201,
    reply: 'Membership',
  },
  'POST /api/v1/clubs/{id}/keys': {
    summary: "Trade a member's code for their key",
    body: schemas.memberCodeSchema,
    reply: 'Membership',
  },
  'POST /api/v1/clubs/{id}/daily': {
    summary: "Put a finished daily word in the club's table",
    token: 'memberKey',
    body: schemas.dailyResultSchema,
    reply: 'Empty',
  },
  'GET /api/v1/rooms/{code}/roster': {
    summary: 'The names to choose from, while a lesson is open to new seats',
    reply: 'Roster',
  },
  'POST /api/v1/rooms/{code}/club': {
    summary: "Turn a room of friends into a club, unless it is one, and get the seat's membership",
    token: 'seatToken',
    body: schemas.keepPlayingSchema,
    reply: 'JoinedClub',
  },
  'POST /api/v1/championships': {
    summary: 'Rank classes by their latest seasons',
    body: schemas.championshipSchema,
    reply: 'Championship',
  },
  'POST /api/v1/finals': {
    summary: 'Make a class of the best of each class, with a lesson ready to play',
    body: schemas.newFinalSchema,
    status: 201,
    reply: 'CreatedFinal',
  },
};
