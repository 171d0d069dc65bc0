import { request } from '@letreiro/client';
import type { Analysis, Outcome } from '@letreiro/core';
import { useEffect, useState } from 'react';

/** An analysis that has the solver to itself is done well within this. */
const SLOW_MS = 5000;

type Reply = Outcome<{ analysis: Analysis }>;

/** Asks for a round's analysis, and goes on asking for as long as the server says that it is queued. */
export function useAnalysis(code: string, token: string, round: number) {
  const [reply, setReply] = useState<Reply | null>(null);
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    if (reply) return;
    let isWanted = true;
    async function ask(): Promise<void> {
      const route = `rooms/${code}/analysis?round=${round}`;
      const answer = await request<{ analysis: Analysis }>(location.origin, route, { token });
      if (!isWanted) return;
      if (!answer.ok && 'busy' in answer.error) return ask();
      setReply(answer);
      setIsSlow(false);
    }
    void ask();
    const timer = setTimeout(() => setIsSlow(navigator.onLine), SLOW_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [code, token, round, reply]);
  return { reply, isSlow, retry: () => setReply(null) };
}
