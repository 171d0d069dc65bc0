import { request } from '@letreiro/client';
import type { ServerInfo } from '@letreiro/core';
import { useEffect, useState } from 'react';
import type { Reach } from './reach';

/** Time enough to show the code and for the quickest pupil to scan it. */
const FIRST_LOOK_MS = 45_000;
const NEXT_LOOK_MS = 3000;

/** `unreached` while an invitation has been up for a while and no other device has come, then `mended`. */
export function useUnreached(range: Reach['range']): 'unreached' | 'mended' | null {
  const [state, setState] = useState<'unreached' | 'mended' | null>(null);
  useEffect(() => {
    if (range !== 'network') return;
    let timer: ReturnType<typeof setTimeout> | null = null;
    const lookIn = (ms: number) => void (timer = setTimeout(() => void look(), ms));
    async function look() {
      const server = await request<ServerInfo>(location.origin, 'server');
      if (timer === null) return;
      if (server.ok && server.reached) {
        setState((before) => before && 'mended');
        return;
      }
      if (server.ok) setState('unreached');
      lookIn(NEXT_LOOK_MS);
    }
    lookIn(FIRST_LOOK_MS);
    return () => {
      if (timer !== null) clearTimeout(timer);
      timer = null;
    };
  }, [range]);
  return state;
}
