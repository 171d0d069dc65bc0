import type { ServerInfo } from '@letreiro/core';

const LOOPBACK = /^(.*\.)?localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/;

export interface Reach {
  origin: string;
  /** The server's other addresses, for when the first is on the wrong network. */
  others: string[];
  /** Who can open the link. */
  range: 'anyone' | 'network' | 'computer';
}

/** A page that came from `localhost` must hand out another address; any other is known to work. */
export function reachOf(
  here: string,
  server: Pick<ServerInfo, 'origins' | 'localOnly'> | null,
): Reach {
  if (!server) return { origin: here, others: [], range: 'anyone' };
  const { hostname, protocol } = new URL(here);
  const isLoopback = LOOPBACK.test(hostname);
  const origin = isLoopback || !server.localOnly ? server.origins[0] : here;
  if (!origin) return { origin: here, others: [], range: 'computer' };
  // HTTPS means a tunnel or a proxy, of which the server was not told.
  const isLocal = server.localOnly && protocol === 'http:';
  return {
    origin,
    others: isLoopback ? server.origins.slice(1) : [],
    range: isLocal ? 'network' : 'anyone',
  };
}
