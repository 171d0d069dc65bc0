import { refuse } from '@letreiro/core';
import { encodeEntry, type Entry, type History, type Receipt } from './history';
import type { Decision, Job } from './job';
import type { Created, Typed } from './subject';

/** A decision, with the receipt to store beside its events. */
export interface Decided<Event> extends Decision<Event> {
  receipt?: Receipt;
}

/** How many jobs, from the first on, can be decided against one state and share an append. */
export function batchSize<State>(jobs: readonly Job<State, unknown>[], state: State): number {
  const keys = new Set<string | symbol>();
  try {
    for (const job of jobs) {
      const key = job.batchKey?.(state) ?? null;
      if (key === null || keys.has(key)) break;
      keys.add(key);
    }
  } catch {
    // A job that cannot tell goes alone, which is always safe.
  }
  return keys.size || 1;
}

/** Decides a job, unless its receipt shows that it was accepted before. */
export function decideOnce<State, Event extends Typed>(
  { decide, identity }: Job<State, Event>,
  history: History<State, Event>,
  now: number,
): Decided<Event> {
  const earlier = identity && history.receipt(identity.key);
  if (earlier) {
    const isRetry = earlier.fingerprint === identity.fingerprint;
    return { ack: isRetry ? { ok: true, ...earlier.reply } : refuse('id-reused'), events: [] };
  }
  const decision = decide(history.state, now);
  if (!identity || !decision.ack.ok) return decision;
  const { ok, ...reply } = decision.ack;
  return {
    ack: decision.ack,
    events: decision.events,
    receipt: { key: identity.key, fingerprint: identity.fingerprint, reply },
  };
}

/** The entries for those decisions that leave a trace, from place `n` of the log on. */
export const entriesFor = <Event extends Typed>(
  decisions: Decided<Event>[],
  n: number,
  at: number,
) =>
  decisions
    .filter(({ events, receipt }) => events.length > 0 || receipt)
    .map(({ events, receipt }, index) => {
      const entry: Entry<Event> = { n: n + index, at, events, receipt };
      return { entry, stored: encodeEntry(entry) };
    });

/** Goes before a log's first entry of a newer format, so that an older server refuses it cleanly. */
export function formatEntry(format: number, n: number, at: number) {
  const created: Created = { type: 'created', format };
  return encodeEntry({ n, at, events: [created] });
}
