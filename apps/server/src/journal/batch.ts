import { refuse } from '@letreiro/core';
import type { StoredEntry } from '../store/log';
import { encodeEntry, type Entry, type Receipt } from './history';
import type { Decision, Job, Payer } from './job';
import type { Created, Typed } from './subject';

/** A decision, with the receipt to store beside its events. */
export interface Decided<Event> extends Decision<Event> {
  receipt?: Receipt;
  payer?: Payer;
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
export function decideOnce<State, Event>(
  { decide, identity, payer }: Job<State, Event>,
  earlier: Receipt | undefined,
  state: State,
  now: number,
): Decided<Event> {
  if (identity && earlier) {
    const isRetry = earlier.fingerprint === identity.fingerprint;
    return { ack: isRetry ? { ok: true, ...earlier.reply } : refuse('id-reused'), events: [] };
  }
  const { ack, events } = decide(state, now);
  if (!identity || !ack.ok) return { ack, events, payer };
  const { ok, ...reply } = ack;
  return {
    ack,
    events,
    payer,
    receipt: { key: identity.key, fingerprint: identity.fingerprint, reply },
  };
}

/** A command that changes nothing is stored only if its answer says something that a retry must get again. */
export const leavesTrace = ({ events, receipt }: Decided<unknown>): boolean =>
  events.length > 0 || Object.keys(receipt?.reply ?? {}).length > 0;

/** The entries for those decisions that leave a trace, from place `n` of the log on. */
export const entriesFor = <Event extends Typed>(
  decisions: Decided<Event>[],
  n: number,
  at: number,
) =>
  decisions.filter(leavesTrace).map(({ events, receipt, payer }, index) => {
    const entry: Entry<Event> = { n: n + index, at, events, receipt };
    return { entry, stored: encodeEntry(entry), payer };
  });

/** About what a store spends on an entry, with its key and its place in an index. */
export const bytesOf = ({ body }: StoredEntry): number => Buffer.byteLength(body) + 64;

/** Goes before a log's first entry of a newer format, so that an older server refuses it cleanly. */
export function formatEntry(format: number, n: number, at: number) {
  const created: Created = { type: 'created', format };
  return encodeEntry({ n, at, events: [created] });
}
