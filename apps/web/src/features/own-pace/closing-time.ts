import { request } from '@letreiro/client';
import type { Outcome, ServerInfo } from '@letreiro/core';

const DAY_MS = 86_400_000;

/** The last minute of the day so many days from now, by the server: a device's clock may be wrong. */
export async function closingIn(days: number): Promise<Outcome<{ closesAt: number }>> {
  const server = await request<ServerInfo>(location.origin, 'server');
  return server.ok ? { ok: true, closesAt: server.tomorrowAt + days * DAY_MS - 60_000 } : server;
}
