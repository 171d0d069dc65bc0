import type { IncomingHttpHeaders } from 'node:http';

/**
 * Whether a socket comes from one of this server's own pages, or from a program, which names no
 * origin. A proxy that rewrites Host passes it on as X-Forwarded-Host, which no page can set.
 */
export function isOwnOrigin(headers: IncomingHttpHeaders, publicUrl: string | undefined): boolean {
  if (headers.origin === undefined) return true;
  const page = URL.parse(headers.origin);
  if (!page?.host) return false;
  if (publicUrl && page.origin === new URL(publicUrl).origin) return true;
  return [headers.host ?? '', ...String(headers['x-forwarded-host'] ?? '').split(',')].some(
    (host) => URL.parse(`${page.protocol}//${host.trim()}`)?.host === page.host,
  );
}
