import { refuse, type Outcome } from '@letreiro/core';
import { nextTurn } from '../platform/turns';
import type { Log, StoredEntry } from '../store/log';
import { encodeEntry, History, parseEntry, type Entry } from './history';
import { readInPages, SLICE } from './pages';
import type { Subject, Typed } from './subject';

/** How often a rewrite may lose to an append. */
const ATTEMPTS = 20;
/** These let other rooms go on meanwhile. So do its own players, who could make it lose for ever. */
const SLICED_ATTEMPTS = 2;

/** Puts a changed log in the place of the stored one. Rejects if the store fails. */
export async function rewriteLog<State, Event extends Typed>(
  { subject, log }: { subject: Subject<State, Event>; log: Log },
  id: string,
  change: (entries: Entry<Event>[]) => Entry<Event>[],
): Promise<Outcome> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const history = new History(subject);
    const before: Entry<Event>[] = [];
    const isWhole = await readInPages(log, id, (page) => {
      history.read(page);
      before.push(...page.map((stored) => parseEntry<Event>(stored)));
    });
    if (!isWhole) continue;
    if (before.length === 0) return refuse(subject.refusals.missing);
    const entries = change(before);
    const written: StoredEntry[] = [];
    // Folded first, so that a faulty change cannot take the place of a sound log.
    const after = new History(subject);
    let pausedAt = 0;
    for (const [n, entry] of entries.entries()) {
      const stored = encodeEntry({ ...entry, n });
      written.push(stored);
      after.read([stored]);
      if (attempt >= SLICED_ATTEMPTS || after.size - pausedAt < SLICE) continue;
      pausedAt = after.size;
      await nextTurn();
    }
    const keepMs = subject.keepMs(after.state, entries.at(-1)?.events.at(-1));
    if (await log.replace(id, history.head, written, keepMs)) return { ok: true };
  }
  return refuse('unavailable');
}
