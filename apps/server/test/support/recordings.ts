import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { request } from '@letreiro/client';
import { FORMAT } from '@letreiro/core/room';
import { expect } from 'vitest';
import { connect } from './room';
import { startTestServer } from './server';

export const FORMATS = Array.from({ length: FORMAT }, (_, index) => index + 1);

/** What a format stored. Once it is released, these files are never made again. */
export const fixture = (format, name) =>
  fileURLToPath(new URL(`../fixtures/format-${format}/${name}`, import.meta.url));

export const replyTo = (url, { route, token, body }) => request(url, route, { token, body });

/** Starts a server at the time of the recording, and compares what it shows and answers. */
export async function expectRecording(format, recording, store) {
  const {
    at,
    connections,
    requests = [],
  } = JSON.parse(readFileSync(fixture(format, recording), 'utf8'));
  const offset = at - Date.now();
  const { url } = await startTestServer({ ...store, now: () => Date.now() + offset });
  expect(connections.length).toBeGreaterThan(0);
  for (const { auth, view, receipts } of connections) {
    const storage = { load: () => receipts.map(({ command }) => command), save: () => undefined };
    const acks = [];
    const connection = await connect({ url, ...auth, storage });
    connection.on('answer', (_command, ack) => acks.push(ack));
    await expect.poll(() => acks.length).toBe(receipts.length);
    // A later release may add fields, and may change none.
    expect(acks).toMatchObject(receipts.map(({ ack }) => ack));
    expect(connection.state.view).toMatchObject(view);
    connection.close();
  }
  for (const { reply, ...asked } of requests)
    expect(await replyTo(url, asked)).toMatchObject(reply);
}
