import { useSyncExternalStore } from 'react';

const never = () => () => undefined;

/** A primitive that only the browser knows; `exported` stands for it in the exported HTML. */
export const useBrowserValue = <T>(read: () => T, exported: T): T =>
  useSyncExternalStore(never, read, () => exported);

/** False in the exported HTML and while it hydrates. */
export const useHydrated = (): boolean => useBrowserValue(() => true, false);

/** The CODE of /r/CODE/… or the ID of /replay/ID: null while hydrating, empty when missing. */
export const usePathParameter = (): string | null =>
  useBrowserValue(() => location.pathname.split('/')[2] ?? '', null);
