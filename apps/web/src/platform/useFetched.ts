import { request } from '@letreiro/client';
import type { Outcome } from '@letreiro/core';
import { useEffect, useState } from 'react';

/** The reply of an API route, asked for once. Null until it arrives. */
export function useFetched<Reply extends object>(route: string): Outcome<Reply> | null {
  const [reply, setReply] = useState<Outcome<Reply> | null>(null);
  useEffect(() => void request<Reply>(location.origin, route).then(setReply), [route]);
  return reply;
}
