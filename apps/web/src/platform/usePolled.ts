import type { Outcome } from '@letreiro/core';
import { useEffect, useRef, useState } from 'react';
import { askWhileSeen } from './while-seen';

/**
 * A reply that is kept current while the page is in sight. Null until it arrives. `read` must keep
 * its identity between renders. `refresh` resolves once the new reply is here.
 */
export function usePolled<Reply extends object>(
  read: () => Promise<Outcome<Reply>>,
  everyMs: number,
) {
  const [reply, setReply] = useState<Outcome<Reply> | null>(null);
  const refresh = useRef(() => Promise.resolve());
  useEffect(() => {
    let [asked, shown] = [0, 0];
    async function ask() {
      const turn = ++asked;
      const next = await read();
      if (turn < shown) return;
      shown = turn;
      // Bad wifi must not take away what is on the screen.
      const isPassing = !next.ok && ['unavailable', 'rate-limited'].includes(next.error.code);
      setReply((known) => (known?.ok && isPassing ? known : next));
    }
    refresh.current = ask;
    const stop = askWhileSeen(ask, everyMs);
    return () => {
      shown = Infinity;
      stop();
    };
  }, [read, everyMs]);
  return { reply, refresh: () => refresh.current() };
}
