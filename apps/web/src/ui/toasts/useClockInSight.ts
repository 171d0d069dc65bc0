import { useEffect } from 'react';

/** Moves toasts off the header while it has a clock. Otherwise that is where they cover the least. */
export function useClockInSight(hasClock: boolean): void {
  useEffect(() => {
    document.documentElement.toggleAttribute('data-clock', hasClock);
    return () => document.documentElement.removeAttribute('data-clock');
  }, [hasClock]);
}
