import { request } from '@letreiro/client';
import { expect, test } from 'vitest';
import { reportOf } from './support/report';
import { ok, openRoom, reach } from './support/room';
import { startTestServer } from './support/server';

test('a held name and a made-up guess stay off shared screens, across a restart', async () => {
  const server = await startTestServer();
  const room = await openRoom(server, { kind: 'classroom', vetNames: true, words: ['corda'] });
  await room.seat('Débora Melo');
  const pupil = await room.seat('Zyxinho', { partners: ['Qwerty'] });
  await room.command('start');
  await reach(pupil, 'playing');
  ok(await pupil.guess('zzxzz'));
  ok(await pupil.guess('corda'));
  await room.command('finish');
  const { host } = await room.host.until((view) => view.host.replayId);
  await server.restart();

  const shared = async () =>
    JSON.stringify([
      (await room.watch()).state.view,
      ok(await request(server.url, `rooms/${room.code}`)),
      ok(await request(server.url, `replays/${host.replayId}`)),
    ]);
  expect(await shared()).toContain('Débora Melo');
  expect(await shared()).not.toMatch(/Zyxinho|Qwerty|zzxzz/);
  expect(host.teacher.hidden).toEqual([{ playerId: pupil.playerId, words: ['zzxzz'] }]);
  expect((await reportOf(room)).players[0]).toMatchObject({
    name: 'Zyxinho',
    partners: ['Qwerty'],
  });

  await room.command('approve-names', { seats: host.held });
  expect(await shared()).toMatch(/Zyxinho.*Qwerty/);
  expect(await shared()).not.toContain(host.held[0].nickname);
});
