import * as api from '@letreiro/client';
import { expect } from 'vitest';
import { openClub, totals } from './club';
import { reportOf } from './report';
import { ok, openRoom, reach } from './room';

/** What a full store still does. `fill` leaves no space at all; `restart` is done while there is none. */
export async function expectToReadAndDelete(server, { fill, restart, free }) {
  const { url } = server;
  const words = Array.from({ length: 40 }, () => ({ word: 'corda', clue: 'x'.repeat(80) }));
  const old = [];
  for (let count = 0; count < 6; count++)
    old.push(ok(await api.createRoom(url, { kind: 'classroom', words })));
  const club = await openClub(server, ['Ana']);
  const room = await openRoom(server, { kind: 'classroom', words: ['corda'], countdownSeconds: 2 });
  const ana = await room.seat('Ana');
  await room.command('start');
  await fill();
  // The countdown ends, and that cannot be stored.
  await expect.poll(() => room.host.state.status).toBe('unavailable');

  async function expectToRead() {
    expect(await api.previewRoom(url, room.code)).toMatchObject({ ok: true, phase: 'countdown' });
    expect(await reportOf(room)).not.toHaveProperty('error.code', 'unavailable');
    expect((await room.watch()).state.view.players).toHaveLength(1);
    expect(await totals(club)).toEqual({ Ana: null });
    expect((await fetch(`${url}/readyz`)).status).toBe(200);
  }
  await expectToRead();
  await restart();
  await expectToRead();
  for (const { code, hostToken } of old) {
    ok(await api.deleteRoom(url, code, hostToken));
    expect((await api.previewRoom(url, code)).error.code).toBe('room-not-found');
  }

  await free?.();
  await reach(ana, 'playing');
  ok(await ana.guess('corda'));
  await expect.poll(() => room.host.state.status).toBe('online');
}
