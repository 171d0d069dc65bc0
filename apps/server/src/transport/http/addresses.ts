import type { IncomingMessage } from 'node:http';
import { networkInterfaces } from 'node:os';

const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vbox|tun|utun|wg|tailscale|zt)|virtual|vethernet|wsl/i;

export const isLoopback = (host: string): boolean => /^(localhost|127\..*|::1)$/.test(host);
export const isEverywhere = (host: string): boolean => host === '0.0.0.0' || host === '::';

/** The origin of a host and port. */
export const originOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** Where other devices on this network can reach a server, with real adapters before virtual ones. */
export function lanOrigins(host: string, port: number): string[] {
  if (!isEverywhere(host)) return isLoopback(host) ? [] : [originOf(host, port)];
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(
      ({ family, internal, address }) =>
        family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => originOf(address, port));
}

/** A computer that calls one of its own addresses calls from that same address, unless it is a proxy. */
export const isFromElsewhere = ({ socket, headers }: IncomingMessage): boolean =>
  socket.remoteAddress !== socket.localAddress || 'x-forwarded-for' in headers;
