import { reject, type Decision, type RoomEvent } from '@letreiro/core/room';
import type { Account } from '../limits/account';

/** What a match under way can do without. */
const MORE = new Set<RoomEvent['type']>(['configured', 'seat-taken', 'match-started']);

/** Refuses a decision that its sender has no bytes left for. One that stores nothing always stands. */
export function withinMeans(decision: Decision, account: Account | undefined): Decision {
  const { events } = decision;
  if (!account || events.length === 0 || account.affords('more')) return decision;
  const isPlay = !events.some(({ type }) => MORE.has(type));
  return isPlay && account.affords('play') ? decision : reject('no-space');
}
