import type { Outcome, Refusal } from '@letreiro/core';
import { useState } from 'react';
import { toast } from '../ui/toasts/toast';
import { useRefusalText } from './useRefusalText';

/** Runs a request for a button: `busy` until it and `after` have ended, and a toast if it is refused. */
export function useRequest(
  after?: () => Promise<void>,
  ownWords: Partial<Record<Refusal['code'], string>> = {},
) {
  const explain = useRefusalText();
  const [busy, setBusy] = useState(false);

  async function run(request: Promise<Outcome>): Promise<boolean> {
    setBusy(true);
    const reply = await request;
    if (!reply.ok) toast(ownWords[reply.error.code] ?? explain(reply.error), 'error');
    await after?.();
    setBusy(false);
    return reply.ok;
  }

  return { busy, run };
}
