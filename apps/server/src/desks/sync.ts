import { DESK_LIMITS, refuse, type DeskSync, type DeskSynced } from '@letreiro/core';
import type { Decision } from '../journal/job';
import { noteUse } from '../journal/use';
import { newToken } from '../platform/secrets';
import { heldAfter, isWithinLimits, sizeOf, type Desk, type DeskEvent } from './desk';

/** Every version and deleted name stays in the log, so it has an end: at decades of a teacher's use. */
const MOST_VERSIONS = 200_000;
const MOST_WRITTEN = 4 * DESK_LIMITS.size;

/** What a device that last saw `since` has missed; all there is, if the desk never had that version. */
function missedSince(desk: Desk, since = ''): DeskSynced {
  const seen = desk.versions.get(since);
  const items = [...desk.items]
    .filter(([, { value, change }]) => (seen === undefined ? value !== null : change > seen))
    .map(([name, { value }]) => ({ name, value }));
  return { version: desk.version, result: seen === undefined ? 'whole' : 'behind', items };
}

/** Takes a device's changes if it has seen everyone else's, and otherwise hands it those. */
export function decideSync(
  desk: Desk,
  { since, items = [] }: DeskSync,
  now: number,
): Decision<DeskEvent, DeskSynced> {
  if (since !== desk.version) {
    return { ack: { ok: true, ...missedSince(desk, since) }, events: noteUse(desk, now) };
  }
  const version = items.length > 0 ? newToken() : since;
  const written = items.reduce((sum, item) => sum + sizeOf(item), desk.written);
  const isExhausted = written > MOST_WRITTEN || desk.versions.size > MOST_VERSIONS;
  if (items.length > 0 && (isExhausted || !isWithinLimits(heldAfter(desk, items)))) {
    return { ack: refuse('desk-full'), events: noteUse(desk, now) };
  }
  return {
    ack: { ok: true, version, result: 'stored', items: [] },
    events: items.length > 0 ? [{ type: 'changed', version, items }] : noteUse(desk, now),
  };
}
