import { useEffect } from 'react';

/** Keeps the screen on, where the browser can: plain HTTP has no wake lock, and a low battery may refuse. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    // eslint-disable-next-line compat/compat -- it does not see the early return
    const request = () => navigator.wakeLock.request('screen').catch(() => null);
    let lock = request();
    // The browser lets go whenever the page is hidden.
    const renew = () => {
      if (!document.hidden) lock = request();
    };
    document.addEventListener('visibilitychange', renew);
    return () => {
      document.removeEventListener('visibilitychange', renew);
      void lock.then((held) => held?.release());
    };
  }, [wanted]);
}
