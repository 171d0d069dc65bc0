import type { Outcome } from '@letreiro/core';

/** Whether the same request, sent again later, may get another answer. */
export const isTemporary = (outcome: Outcome): boolean =>
  !outcome.ok && (outcome.error.code === 'unavailable' || outcome.error.code === 'rate-limited');

/** Waits a little longer after each failed attempt, with jitter so that a class does not retry as one. */
export function backOff(attempt: number): Promise<void> {
  const delay = Math.min(2000, 150 * 2 ** attempt) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => setTimeout(resolve, delay));
}
