import { z } from 'zod';
import { CLUB_LIMITS } from '../club-limits';
import { LIMITS } from '../limits';
import { settingsSchema } from './settings';
import { name, nameUpTo } from './text';

export const clubName = nameUpTo(LIMITS.labelLength);
export const memberName = nameUpTo(CLUB_LIMITS.nameLength);
/** Of a club, a member, a room, a seat or a match. */
export const plainId = z.string().regex(/^[\w:-]{1,40}$/, 'This is no id');
const token = z.string().max(128);
const memberNames = z.array(memberName).max(CLUB_LIMITS.members);

/** The body of `POST /api/v1/clubs`. */
export const newClubSchema = z.object({
  kind: z.enum(['class', 'friends']),
  name: clubName,
  members: memberNames.optional(),
});
export type NewClub = z.infer<typeof newClubSchema>;

/** The body of `POST /api/v1/rooms`. `makeUpFor` is the id of a lesson, for its absentees alone. */
export const newRoomSchema = settingsSchema
  .extend({
    club: plainId.optional(),
    makeUpFor: plainId.optional(),
  })
  .refine(({ club, makeUpFor }) => club ?? !makeUpFor, 'makeUpFor needs a club');
export type NewRoom = z.infer<typeof newRoomSchema>;

const change = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

const team = z.object({ name, memberIds: z.array(plainId).max(CLUB_LIMITS.members) });

/** Every change that a club's owner can make. */
export const clubChangeSchema = z.discriminatedUnion('type', [
  change('rename-club', { name: clubName }),
  change('add-members', { names: memberNames.min(1) }),
  change('rename-member', { memberId: plainId, name: memberName }),
  /** `memberId` leaves the list, and their results become those of `into`. */
  change('merge-members', { memberId: plainId, into: plainId }),
  /** The member's code and key stop working, and the slips have new ones. */
  change('reissue-code', { memberId: plainId }),
  change('set-teams', {
    teams: z
      .array(team)
      .max(LIMITS.teams)
      .refine(({ length }) => length !== 1, 'Use no teams, or at least 2'),
  }),
  change('leave-out', { matchId: plainId, leftOut: z.boolean() }),
  change('strike', { matchId: plainId, memberId: plainId, struck: z.boolean() }),
  /** Says who is, or was, on a seat. Any other seat of the room loses them. */
  change('assign-seat', {
    code: plainId,
    playerId: plainId,
    memberIds: z.array(plainId).max(LIMITS.namesPerSeat),
  }),
  /** Names the season that ends, so that a second tab cannot end the next one too. */
  change('new-season', { after: z.int().min(1) }),
]);
export type ClubChange = z.infer<typeof clubChangeSchema>;

export const joinClubSchema = z.object({ name });
export const memberCodeSchema = z.object({ code: z.string().max(32) });
export const keepPlayingSchema = z.object({ name: clubName.optional() });
/** A daily room, and the token of a seat that has finished its word. */
export const dailyResultSchema = z.object({ code: z.string().max(32), token });

const ownedClass = z.object({ id: plainId, ownerToken: token });
export type OwnedClass = z.infer<typeof ownedClass>;

const classes = (most: number) =>
  z
    .array(ownedClass)
    .min(2)
    .max(most)
    .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'A class stands twice');

export const championshipSchema = z.object({ classes: classes(40) });

/** The body of `POST /api/v1/finals`: the `best` so many of each class. */
export const newFinalSchema = z.object({
  name: clubName,
  classes: classes(LIMITS.teams),
  best: z.int().min(1).max(50),
  settings: settingsSchema.optional(),
});
export type NewFinal = z.infer<typeof newFinalSchema>;
