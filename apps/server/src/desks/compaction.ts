import type { Entry } from '../journal/history';
import type { Desk, DeskEvent } from './desk';

/** Less waste than this is not worth writing a log again. */
const LEAST_WASTE = 500_000;

/** A log is read whole, so it is written again once half of it is values that were replaced. */
export const isWasteful = ({ written, replaced }: Desk): boolean =>
  replaced > Math.max(LEAST_WASTE, written / 2);

/** The log with only each item's last change. Every version stays, so no device notices. */
export function compacted(entries: Entry<DeskEvent>[]): Entry<DeskEvent>[] {
  const changes = entries.flatMap(({ events }) =>
    events.flatMap((event) => (event.type === 'changed' ? event.items : [])),
  );
  const last = new Map(changes.map((item) => [item.name, item]));
  const pruned = (event: DeskEvent): DeskEvent =>
    event.type === 'changed'
      ? { ...event, items: event.items.filter((item) => last.get(item.name) === item) }
      : event;
  return entries.map((entry) => ({ ...entry, events: entry.events.map(pruned) }));
}
