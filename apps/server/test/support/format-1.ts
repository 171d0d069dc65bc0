import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { connect } from './room';
import { startTestServer } from './server';

/** What format 1 stored. These files are never made again: every release has to open them. */
export const fixture = (name) =>
  fileURLToPath(new URL(`../fixtures/format-1/${name}`, import.meta.url));

/** Starts a server at the time of the recording, and compares what it shows and answers. */
export async function expectRecordedRooms(recording, store) {
  const { at, connections } = JSON.parse(readFileSync(fixture(recording), 'utf8'));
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
}
