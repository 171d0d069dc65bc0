import type { ServerInfo } from '@letreiro/core';
import { useBrowserValue } from '../../platform/location';
import { useStore } from '../../platform/store';
import { streamerStore } from '../../platform/streamer';
import { useFetched } from '../../platform/useFetched';
import { reachOf } from './reach';

/** The address to give to other devices, and how far it reaches. */
export function useReach() {
  const here = useBrowserValue(() => location.origin, 'http://localhost');
  const server = useFetched<ServerInfo>('server');
  return reachOf(here, server?.ok ? server : null);
}

/** A room's link for other devices. While `hidden`, show neither it nor the code. */
export function useInvite(code: string) {
  const reach = useReach();
  return { ...reach, link: `${reach.origin}/r/${code}`, hidden: useStore(streamerStore) };
}
