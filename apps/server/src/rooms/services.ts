import { randomInt } from 'node:crypto';
import type { Kind } from '@letreiro/core';
import type { Attendance, Context } from '@letreiro/core/room';
import type { Logger } from 'pino';
import type { Guards } from '../limits/guards';
import { DAY_MS } from '../options';
import type { RoomLog } from '../stores/room-log';
import type { Thinker } from '../thinking/thinker';
import { lexicon } from './lexicon';
import type { Secrets } from './secrets';

/** What the rooms of one server share. */
export interface Services {
  /** This server, among those that share a store. */
  node: string;
  log: RoomLog;
  secrets: Secrets;
  thinker: Thinker;
  guards: Guards;
  logger: Logger;
  now: () => number;
  keepDays: number;
  timeZone: string;
}

/** How long a room is kept after its last event. Practice is kept for a day at most. */
export function keepMs({ keepDays }: Services, kind: Kind): number {
  const isPractice = kind === 'solo' || kind === 'daily';
  return DAY_MS * (isPractice ? Math.min(1, keepDays) : keepDays);
}

/** The outside world, as one decision in one room sees it. */
export const contextFor = (services: Services, code: string, attendance: Attendance): Context => ({
  now: services.now(),
  lexicon,
  attendance,
  randomInt,
  newReplayId: () => services.secrets.newReplayId(code),
});
