import { isRecord } from '../../platform/store';

/** Enough of a value to tell later which of its fields have changed, without keeping a copy. */
export type Fingerprint = Record<string, number>;

/** FNV-1a. It guards against no adversary, and a classroom's plain HTTP has no `crypto.subtle`. */
function hash(value: unknown): number {
  const text = JSON.stringify(value);
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum >>> 0;
}

export const fingerprintOf = (value: unknown): Fingerprint =>
  Object.fromEntries(
    Object.entries(isRecord(value) ? value : { '': value })
      .filter(([, field]) => field !== undefined)
      .map(([name, field]) => [name, hash(field)]),
  );

/** The fields in which a value differs from the one that left this fingerprint. */
export function changedFields(value: unknown, before: Fingerprint = {}): string[] {
  const now = fingerprintOf(value);
  return Object.keys({ ...before, ...now }).filter((name) => before[name] !== now[name]);
}

export const isSame = (a: unknown, b: unknown): boolean =>
  changedFields(a, fingerprintOf(b)).length === 0;
