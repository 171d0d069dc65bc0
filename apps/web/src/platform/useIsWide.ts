import { useSyncExternalStore } from 'react';

const wide = () => matchMedia('(min-width: 60rem)');

function subscribe(listener: () => void) {
  const query = wide();
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

/** Whether there is room for a column beside the board. Hidden by CSS, it would still be redrawn. */
export const useIsWide = (): boolean =>
  useSyncExternalStore(
    subscribe,
    () => wide().matches,
    () => false,
  );
