import { syncDesk } from '@letreiro/client';
import { DESK_LIMITS, refuse, type DeskItem, type Outcome } from '@letreiro/core';
import { isRecord } from '../../platform/store';
import {
  agreeOn,
  changesOf,
  fitsOnDesk,
  stillAgreed,
  takeIn,
  type Agreed,
  type Device,
} from './merge';

/** The store that ties a device to its desk. It is one value, so that it changes or goes whole. */
export const TIE = 'desk';

export interface Tie {
  key: string;
  /** A key that was asked for in this one's place, until the server confirms it. */
  nextKey?: string;
  /** The desk's version that this device last saw. */
  since?: string;
  agreed: Agreed;
}

const isTie = (stored: unknown): stored is Tie =>
  isRecord(stored) &&
  typeof stored.key === 'string' &&
  [stored.nextKey, stored.since].every((text) => text === undefined || typeof text === 'string') &&
  isRecord(stored.agreed) &&
  Object.values(stored.agreed).every((item) => isRecord(item) && isRecord(item.was));

export const parseTie = (stored: unknown): Tie | null => (isTie(stored) ? stored : null);

/** Enough to fill a desk, and to lose many races with other devices. */
const MOST_EXCHANGES = 100;

/** As many changes as one request takes. */
function firstBatch(changes: DeskItem[]): DeskItem[] {
  let size = 0;
  return changes.filter(({ name, value }, at) => {
    size += name.length + (value?.length ?? 0);
    return at === 0 || size <= DESK_LIMITS.valueLength;
  });
}

/** Exchanges changes with the desk until neither has any for the other. */
export async function synchronise(url: string, device: Device): Promise<Outcome> {
  const tieNow = () => parseTie(device.read(TIE));
  for (let exchange = 0; exchange < MOST_EXCHANGES; exchange++) {
    const tie = tieNow();
    if (!tie) return refuse('not-found');
    const agreed = stillAgreed(device, tie.agreed);
    const hasLostAStore = Object.keys(agreed).length < Object.keys(tie.agreed).length;
    const since = hasLostAStore ? undefined : tie.since;
    const changes = changesOf(device, agreed);
    const items = since === undefined ? [] : firstBatch(changes.filter(fitsOnDesk));
    if (exchange > 0 && since !== undefined && items.length === 0) {
      return changes.length > 0 ? refuse('too-large') : { ok: true };
    }

    const reply = await syncDesk(url, tie.key, { since, items });
    // Meanwhile another tab may have done the same, or forgotten the desk, or opened another.
    const current = tieNow();
    if (current?.key !== tie.key || current.since !== tie.since) continue;
    if (!reply.ok) return reply;

    // With no version in common, nothing counts as deleted: each side gets what the other has.
    const after =
      reply.result === 'stored'
        ? agreeOn(agreed, items)
        : takeIn(device, reply.result === 'whole' ? {} : agreed, reply.items);
    if (reply.version !== current.since || hasLostAStore) {
      device.write(TIE, { ...current, since: reply.version, agreed: after } satisfies Tie);
    }
  }
  return refuse('unavailable');
}
