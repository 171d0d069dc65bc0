import { z } from 'zod';
import { PROTOCOL } from '../protocol/messages';
import { SPECTATORS_SEE } from '../spectators-see';

const token = z.string().max(128).nullish();

/** A socket's `auth`. With neither token it is a spectator. */
export const handshakeSchema = z.object({
  protocol: z.literal(PROTOCOL),
  code: z.string().max(32),
  token,
  hostToken: token,
  lean: z.boolean().default(false),
  sees: z.enum(SPECTATORS_SEE).default('letters'),
  spectatorId: z.string().min(1).max(64).optional(),
});
