import { randomInt } from 'node:crypto';
import type { Attendance, Context } from '@letreiro/core/room';
import type { Secrets } from '../platform/secrets';
import { lexicon } from '../words/lexicon';
import { newReplayId } from './replay-id';

/** The outside world at a given time, as a decision in one room sees it. */
export type ContextAt = (now: number) => Context;

export function contextOf(code: string, attendance: Attendance, secrets: Secrets): ContextAt {
  const replayId = () => newReplayId(secrets, code);
  return (now) => ({ now, lexicon, attendance, randomInt, newReplayId: replayId });
}
