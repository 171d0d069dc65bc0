import {
  refuse,
  type CreatedRoom,
  type Outcome,
  type Refusal,
  type RoomPreview,
  type SeatRequest,
  type SettingsInput,
  type TakenSeat,
} from '@letreiro/core';
import { abortAfter } from './abort-after';
import { randomId } from './random-id';
import { backOff } from './retry';

const ATTEMPTS = 5;
const TIMEOUT_MS = 15_000;

interface RequestOptions {
  method?: 'GET' | 'POST' | 'DELETE';
  /** Sent as JSON, unless it is a file. */
  body?: object;
  /** A host's or a seat's token. */
  token?: string;
  headers?: Record<string, string>;
}

async function attempt<Reply>(address: URL, options: RequestOptions): Promise<Outcome<Reply>> {
  const { method, body, token, headers } = options;
  const isFile = body instanceof Blob;
  const timeLimit = abortAfter(TIMEOUT_MS);
  try {
    const response = await fetch(address, {
      method: method ?? (body ? 'POST' : 'GET'),
      body: isFile ? body : body && JSON.stringify(body),
      headers: {
        ...(body && !isFile && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...headers,
      },
      signal: timeLimit.signal,
    });
    const reply = (await response.json()) as Reply & { error?: Refusal };
    if (response.ok) return { ok: true, ...reply };
    // A proxy whose server is away may answer with JSON of its own.
    return refuse(typeof reply.error?.code === 'string' ? reply.error : 'unavailable');
  } catch {
    return refuse('unavailable');
  } finally {
    timeLimit.clear();
  }
}

/** Calls a route under `/api/v1/`, trying again for a few seconds while the server is away. */
export async function request<Reply extends object>(
  url: string,
  route: string,
  options: RequestOptions = {},
): Promise<Outcome<Reply>> {
  for (let count = 1; ; count++) {
    const outcome = await attempt<Reply>(new URL(`/api/v1/${route}`, url), options);
    if (outcome.ok || outcome.error.code !== 'unavailable' || count === ATTEMPTS) return outcome;
    await backOff(count);
  }
}

const roomRoute = (code: string): string => `rooms/${encodeURIComponent(code)}`;

/** Creates a room on the server at `url`. */
export const createRoom = (url: string, settings: SettingsInput = {}) =>
  request<CreatedRoom>(url, 'rooms', { body: settings });

/** What anyone with the code may know before joining. */
export const previewRoom = (url: string, code: string) =>
  request<RoomPreview>(url, roomRoute(code));

/** Takes a seat. Calls with the same `key` get the same seat, so a lost reply costs nothing. */
export const takeSeat = (url: string, code: string, seat: SeatRequest, key = randomId()) =>
  request<TakenSeat>(url, `${roomRoute(code)}/seats`, {
    body: seat,
    headers: { 'Idempotency-Key': key },
  });

/** Deletes a room with all that was stored about it. */
export const deleteRoom = (url: string, code: string, hostToken: string) =>
  request(url, roomRoute(code), { method: 'DELETE', token: hostToken });
