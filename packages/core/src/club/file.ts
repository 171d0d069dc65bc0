// A whole club as one file. It holds names and results, and no key.
import { z } from 'zod';
import { LANGUAGES } from '../languages';
import { LIMITS } from '../limits';
import { parseRoomCode } from '../room-code';
import { clubName, memberName, plainId } from '../schemas/clubs';
import { listedWord } from '../schemas/settings';
import { line, name } from '../schemas/text';
import { founded } from './changes';
import { CLUB_FORMAT, type ClubEvent } from './events';
import { CLUB_LIMITS } from '../club-limits';
import { matchId, type Club } from './state';

const memberId = z.string().regex(/^[0-9a-f]{12}$/);
const time = z.int().min(0).max(8.64e15);
const count = z.int().min(0).max(1e9);
const word = z.string().max(LIMITS.longestWord * 4);
const language = z.enum(LANGUAGES);
const words = z.array(listedWord);

const seat = z.object({
  members: z.array(memberId).max(LIMITS.namesPerSeat),
  words: z.array(z.tuple([word, count], word)).max(4 * LIMITS.rounds),
  points: count,
  rank: count.nullable(),
  won: z.boolean(),
  done: z.boolean(),
});

const match = z.object({
  code: z.string().refine((code) => parseRoomCode(code) === code),
  match: count,
  label: line(LIMITS.labelLength),
  language,
  startedAt: time,
  finished: z.boolean(),
  ownPace: z.boolean(),
  accentsCount: z.boolean().optional(),
  firstLetter: z.boolean().optional(),
  readAloud: z.boolean().optional(),
  dictation: z.boolean().optional(),
  words: words.max(16 * LIMITS.rounds),
  makeUpFor: plainId.optional(),
  leftOut: z.boolean(),
  struck: z.array(memberId).max(CLUB_LIMITS.members),
  seats: z.record(z.string().regex(/^[0-9a-z]{1,3}$/), seat),
});

/** What tells a club's file from any other, whatever its format. */
export const clubFileHeading = z.object({ letreiro: z.literal('club'), format: z.int().min(1) });

/** A room that is under way when a limit is reached still hands over its matches, hence the slack. */
export const clubFileSchema = clubFileHeading.extend({
  kind: z.enum(['class', 'friends']),
  name: clubName,
  members: z
    .array(z.object({ id: memberId, name: memberName, team: count.nullable() }))
    .max(CLUB_LIMITS.members),
  teams: z.array(name).max(LIMITS.teams),
  seasonStarts: z.array(time).min(1).max(CLUB_LIMITS.seasons),
  matches: z.array(match).max(2 * CLUB_LIMITS.matches),
  lists: z
    .array(
      z.object({ name: line(LIMITS.labelLength), language, words: words.max(LIMITS.listWords) }),
    )
    .max(CLUB_LIMITS.lists),
});
export type ClubFile = z.infer<typeof clubFileSchema>;

export const fileOf = (club: Club): ClubFile => ({
  letreiro: 'club',
  format: CLUB_FORMAT,
  kind: club.kind,
  name: club.name,
  members: [...club.members.values()].map(({ id, name, team }) => ({ id, name, team })),
  teams: club.teams,
  seasonStarts: club.seasonStarts,
  matches: [...club.results.values()].map(({ id, seats, struck, ...heading }) => ({
    ...heading,
    struck: [...struck],
    seats: Object.fromEntries(seats),
  })),
  lists: club.lists,
});

/** The log of a new club that holds what a file does. */
export function restored(file: ClubFile, ownerTokenHash: string): ClubEvent[] {
  const [startedAt = 0, ...laterStarts] = file.seasonStarts;
  const ids = new Set(file.members.map(({ id }) => id));
  const known = (members: string[]) => members.filter((id) => ids.has(id));
  const teams = file.teams.map((name, index) => ({
    name,
    memberIds: file.members.flatMap(({ id, team }) => (team === index ? id : [])),
  }));
  const results = file.matches.flatMap(({ seats, leftOut, struck, ...heading }): ClubEvent[] => {
    const match = matchId(heading);
    const checked = Object.entries(seats).map(
      ([id, seat]) => [id, { ...seat, members: known(seat.members) }] as const,
    );
    return [
      { type: 'result-recorded', heading, seats: Object.fromEntries(checked) },
      ...(leftOut ? [{ type: 'left-out', match, leftOut } as const] : []),
      ...known(struck).map((member) => ({ type: 'struck', match, member, struck: true }) as const),
    ];
  });
  return [
    founded({ kind: file.kind, name: file.name, ownerTokenHash, startedAt }),
    { type: 'members-added', members: file.members.map(({ id, name }) => ({ id, name })) },
    { type: 'teams-set', teams },
    ...laterStarts.map((time) => ({ type: 'season-started', startedAt: time }) as const),
    ...results,
    ...file.lists.map((list) => ({ type: 'list-kept', list }) as const),
  ];
}
