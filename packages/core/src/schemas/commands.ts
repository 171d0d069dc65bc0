import { z } from 'zod';
import { LIMITS } from '../limits';
import { REACTIONS } from '../protocol/messages';
import { BOT_LEVELS } from '../settings';
import { plainId } from './clubs';
import { settingsSchema } from './settings';
import { name } from './text';

const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ id: z.string().min(1).max(64), type: z.literal(type), ...shape });

/** Commands name their round, so that a late retry cannot hit the next one. */
const round = z.int().min(0);
const playerId = z.string().max(8);
const word = z.string().max(LIMITS.longestWord * 4);
const partners = z.array(name).max(LIMITS.namesPerSeat - 1);
/** Seats with the names that the host was shown, so that a later name is not approved unseen. */
const seats = z
  .array(z.object({ playerId, names: z.array(name).max(LIMITS.namesPerSeat) }))
  .max(LIMITS.seats);

/** Every command that a socket can send. */
export const commandSchema = z.discriminatedUnion('type', [
  command('guess', { round, word }),
  command('give-up', { round }),
  command('next-word', { round }),
  command('ready', { round, ready: z.boolean().optional() }),
  command('go-on', { round }),
  command('watch', { watching: z.boolean() }),
  command('set-name', { name }),
  command('leave', {}),
  command('rejoin', {}),
  command('react', { reaction: z.enum(REACTIONS) }),

  command('cheer', { reaction: z.enum(REACTIONS) }),
  command('pick', { round, playerId }),

  command('configure', { settings: settingsSchema }),
  command('start', { round: round.optional() }),
  command('pause', { round }),
  command('resume', { round }),
  command('add-time', { round, seconds: z.int().min(1).max(1800), playerId: playerId.optional() }),
  command('reveal-letter', { round, playerId: playerId.optional() }),
  command('end', { round }),
  command('next', { round }),
  command('finish', { round }),
  command('set-closing', { closesAt: z.int().min(0) }),
  command('accept-word', { word }),
  command('show-spelling', { round, spelling: z.object({ word, answer: word }).nullable() }),
  command('allow-reactions', { allowed: z.boolean() }),
  command('allow-crowd', { allowed: z.boolean() }),

  command('lock', { locked: z.boolean() }),
  command('admit', { playerId }),
  command('rename', { playerId, name, partners: partners.optional() }),
  command('approve-names', { seats }),
  command('decline-names', { seats }),
  command('remove', { playerId }),
  command('restore', { playerId }),
  command('move-seat', { playerId }),
  command('set-team', { playerId, team: z.int().min(0) }),
  command('balance-teams', {}),
  command('add-bot', { level: z.enum(BOT_LEVELS) }),
]);

/** A command, with the id that makes it safe to send again. */
export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

type WithoutId<Each> = Each extends Command ? Omit<Each, 'id'> : never;
/** A command before it is given an id. */
export type Intent = WithoutId<Command>;

/** The body of a seat request. The name may be left out where the room gives nicknames. */
export const seatRequestSchema = z.object({
  name: name.optional(),
  partners: partners.optional(),
  spare: z.boolean().optional(),
  /** In a lesson, names from its roster in place of `name` and `partners`. */
  memberId: plainId.optional(),
  partnerIds: z
    .array(plainId)
    .max(LIMITS.namesPerSeat - 1)
    .optional(),
});
export type SeatRequest = z.infer<typeof seatRequestSchema>;
