import type { Outcome } from '@letreiro/core';
import { useState } from 'react';
import { useFriendsTexts } from '../../texts/friends';
import { toast } from '../../ui/toasts/toast';
import { useRefusalText } from '../../connection/useRefusalText';

/** Runs a request on behalf of a button: `busy` while it is out, and a toast if it is refused. */
export function useAttempt() {
  const { nameTaken } = useFriendsTexts();
  const explain = useRefusalText();
  const [busy, setBusy] = useState(false);

  async function attempt(request: Promise<Outcome>): Promise<boolean> {
    setBusy(true);
    const reply = await request;
    setBusy(false);
    if (!reply.ok)
      toast(reply.error.code === 'name-taken' ? nameTaken : explain(reply.error), 'error');
    return reply.ok;
  }

  return { busy, attempt };
}
