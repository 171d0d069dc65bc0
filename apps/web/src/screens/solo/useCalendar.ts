import { request } from '@letreiro/client';
import type { Outcome, ServerInfo } from '@letreiro/core';
import { useEffect, useState } from 'react';
import { askWhileSeen } from '../../platform/while-seen';

const ASK_EVERY_MS = 60_000;

/**
 * The server's date, kept current while the page is in sight. It is asked for and not worked out,
 * since a device's clock may be wrong, and timers stop while it sleeps. Null until it arrives.
 */
export function useCalendar(): Outcome<ServerInfo> | null {
  const [calendar, setCalendar] = useState<Outcome<ServerInfo> | null>(null);
  useEffect(() => {
    async function ask() {
      const reply = await request<ServerInfo>(location.origin, 'server');
      // Bad wifi must not take away a game that is on the screen.
      setCalendar((known) => (known?.ok && !reply.ok ? known : reply));
    }
    return askWhileSeen(ask, ASK_EVERY_MS);
  }, []);
  return calendar;
}
