import { request } from '@letreiro/client';
import type { CreatedRoom, Refusal, Report } from '@letreiro/core';
import { useEffect, useState } from 'react';

const REFRESH_MS = 5000;

/** Whether the solver still has plays to go through. */
export const isJudging = ({ players }: Report): boolean =>
  players.some(({ unjudged }) => unjudged === 'pending');

const isFinal = ({ code }: Refusal) => code !== 'unavailable' && code !== 'rate-limited';

/**
 * A match's report, or with no `match` the latest. It is fetched again while `willChange` says so.
 * The last report stays while the next one loads, and through a lost connection.
 */
export function useReport(
  { code, hostToken }: CreatedRoom,
  match: number | null,
  willChange?: (report: Report) => boolean,
) {
  const [state, setState] = useState<{ report?: Report; error?: Refusal }>({});
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function load() {
      const route = `rooms/${code}/report.json${match ? `?match=${match}` : ''}`;
      const reply = await request<Report>(location.origin, route, { token: hostToken });
      if (!wanted) return;
      if (reply.ok) setState({ report: reply });
      else if (isFinal(reply.error)) setState({ error: reply.error });
      else setState(({ report }) => ({ report, error: reply.error }));
      const again = reply.ok ? willChange?.(reply) : !isFinal(reply.error);
      if (again) timer = setTimeout(() => void load(), REFRESH_MS);
    }
    void load();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [code, hostToken, match, willChange]);
  return state;
}
