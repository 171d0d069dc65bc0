import { useEffect, useState } from 'react';

/** The latest value, except that each one taken stays for `ms`. */
export function useHeld<T>(latest: T, ms: number): T {
  const [held, setHeld] = useState({ value: latest, isFree: true });
  if (held.isFree && held.value !== latest) setHeld({ value: latest, isFree: false });
  useEffect(() => {
    if (held.isFree) return;
    const timer = setTimeout(() => setHeld({ ...held, isFree: true }), ms);
    return () => clearTimeout(timer);
  }, [held, ms]);
  return held.value;
}
