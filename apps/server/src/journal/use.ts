import { KEEP_DAYS_AFTER_USE } from '@letreiro/core';
import { DAY_MS } from '../platform/time';

/** Only an append renews a log. A use that changes nothing is noted at most this often. */
const NOTED_EVERY_MS = DAY_MS / 4;

/** For a log that is kept after its last use, noted or not. */
export const KEPT_AFTER_USE_MS = KEEP_DAYS_AFTER_USE * DAY_MS + NOTED_EVERY_MS;

/** What to append for a use that changes nothing. */
export const noteUse = ({ usedAt }: { usedAt: number }, now: number): { type: 'used' }[] =>
  now - usedAt < NOTED_EVERY_MS ? [] : [{ type: 'used' }];

/** Whether a decision's answer holds even if its events cannot be stored. */
export const isMereUse = (events: { type: string }[]): boolean =>
  events.length > 0 && events.every(({ type }) => type === 'used');
