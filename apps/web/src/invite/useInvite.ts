import { request } from '@letreiro/client';
import type { ServerInfo } from '@letreiro/core';
import { useEffect, useState } from 'react';
import { useBrowserValue } from '../frame/location';
import { useStore } from '../storage/store';
import { reachOf } from './reach';
import { streamerStore } from './streamer';

/** The address to give to other devices, and how far it reaches. */
export function useReach() {
  const here = useBrowserValue(() => location.origin, 'http://localhost');
  const [server, setServer] = useState<ServerInfo | null>(null);
  useEffect(() => {
    void request<ServerInfo>(location.origin, 'server').then((info) => {
      if (info.ok) setServer(info);
    });
  }, []);
  return reachOf(here, server);
}

/** A room's link for other devices. While `hidden`, show neither it nor the code. */
export function useInvite(code: string) {
  const reach = useReach();
  return { ...reach, link: `${reach.origin}/r/${code}`, hidden: useStore(streamerStore) };
}
