import { useSyncExternalStore } from 'react';

function subscribe(check: () => void): () => void {
  const timer = setInterval(check, 100);
  return () => clearInterval(timer);
}

/** Whole seconds until a deadline, by the server's clock. It renders once a second. */
export const useSecondsLeft = (deadline: number, now: () => number): number =>
  useSyncExternalStore(
    subscribe,
    () => Math.max(0, Math.ceil((deadline - now()) / 1000)),
    () => 0,
  );
