import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';

/** Some load balancers add the client's port: 192.0.2.1:4711, or [2001:db8::1]:4711. */
const withoutPort = (text: string): string => text.replace(/^([\d.]+):\d+$|^\[(.+)\].*$/, '$1$2');

/**
 * Who a request counts against: its IPv4 address, or its IPv6 /64, since one subscriber has all of
 * that. Each of `hops` proxies adds to X-Forwarded-For; what stands before that, the client wrote.
 */
export function clientAddress({ headers, socket }: IncomingMessage, hops: number): string {
  const forwarded = hops > 0 ? String(headers['x-forwarded-for']).split(',').slice(-hops)[0] : '';
  const text = [withoutPort(forwarded?.trim() ?? ''), socket.remoteAddress ?? ''].find((found) =>
    ipaddr.isValid(found),
  );
  if (text === undefined) return 'unknown';
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}
