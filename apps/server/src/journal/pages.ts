import { nextTurn } from '../platform/turns';
import { EMPTY, PAGE, type Head, type Log, type StoredEntry } from '../store/log';

/** A page of large entries is taken in slices of about this many characters. */
export const SLICE = 128 * 1024;

/**
 * Hands `take` a log's entries after a head, a slice at a time, while other rooms go on being served.
 * False if the log does not pass through that head, or was replaced or deleted on the way.
 */
export async function readInPages(
  log: Pick<Log, 'read'>,
  id: string,
  take: (entries: StoredEntry[]) => void,
  from: Head = EMPTY,
): Promise<boolean> {
  for (let head = from; ; await nextTurn()) {
    const page = await log.read(id, head, PAGE);
    if (page === 'diverged') return false;
    let [start, size] = [0, 0];
    for (const [index, { body }] of page.entries()) {
      if (size > SLICE) {
        take(page.slice(start, index));
        [start, size] = [index, 0];
        await nextTurn();
      }
      size += body.length;
    }
    const last = page.at(-1);
    if (last) take(page.slice(start));
    if (!last || page.length < PAGE) return true;
    head = { length: head.length + PAGE, id: last.id };
  }
}
