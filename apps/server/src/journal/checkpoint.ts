// A checkpoint is a cache of what a log adds up to. Whatever is wrong with one, the log is read instead.
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import type { Folded } from './history';

/** A state is written and read in one go, which for this many values takes 10 to 25 ms. */
const MOST_VALUES = 50_000;

/** Whether a state is small enough. It gives up at the limit, so a huge one costs no more to judge. */
export function isSmall(state: unknown): boolean {
  const seen = new Set([state]);
  let values = 0;
  for (const value of seen) {
    if (typeof value !== 'object' || value === null) continue;
    const inner: Iterable<unknown> =
      value instanceof Map || value instanceof Set ? value.values() : Object.values(value);
    for (const each of inner) {
      if (++values > MOST_VALUES) return false;
      if (typeof each === 'object') seen.add(each);
    }
  }
  return true;
}

/** Other code may fold the same log into another state, and a disk may change a byte. */
const stampOf = (code: string, body: Uint8Array): Buffer =>
  Buffer.from(`${code} ${crc32(body).toString(16).padStart(8, '0')}\n`);

/** V8 keeps maps, sets and shared references, so no subject has to list its fields. */
export function encodeCheckpoint(folded: Folded<unknown>, code: string): Buffer | undefined {
  if (!isSmall(folded.state)) return undefined;
  const body = serialize(folded);
  return Buffer.concat([stampOf(code, body), body]);
}

export function decodeCheckpoint<State>(stored: Buffer, code: string): Folded<State> | undefined {
  const start = stored.indexOf('\n') + 1;
  const body = stored.subarray(start);
  if (!stampOf(code, body).equals(stored.subarray(0, start))) return undefined;
  const folded = deserialize(body) as Folded<State>;
  // Or the table would be a view of the stored bytes, and keep them all in memory.
  folded.receipts.pairs = folded.receipts.pairs.slice();
  return folded;
}
