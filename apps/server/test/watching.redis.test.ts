import { expect, onTestFinished, test } from 'vitest';
import { startRedis } from './support/redis';
import { connect, ok, openRoom, reach } from './support/room';
import { startTestServer } from './support/server';

test('servers share one crowd, and each shows the letters of the others’ players', async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const start = () => startTestServer({ redis: redis.url });
  const [one, two, late] = [await start(), await start(), await start()];
  const room = await openRoom(one, { words: ['corda'], spectatorsSee: 'letters' });
  const [ana, bia] = [await room.seat('Ana'), await room.seat('Bia')];
  await room.command('start');
  await reach(ana, 'playing');
  const watch = ({ url }, spectatorId) => connect({ url, code: room.code, spectatorId });
  const pick = async (who, { playerId }) =>
    ok(await who.send({ type: 'pick', round: 1, playerId }));
  const expectPicks = (who, picks) =>
    expect.poll(() => who.state.view.crowd.picks, { timeout: 15_000 }).toEqual(picks);

  const [near, far] = [await watch(one, 'near'), await watch(two, 'far')];
  const cheers = [];
  near.on('cheers', (wave) => cheers.push(wave));
  await Promise.all([pick(near, ana), pick(far, ana)]);
  ok(await far.send({ type: 'cheer', reaction: 'clap' }));
  for (const who of [near, far]) await expectPicks(who, { [ana.playerId]: 2 });
  await expect.poll(() => cheers).toEqual([{ clap: 1 }]);

  ok(await bia.guess('cabra'));
  await far.until(({ glimpses }) => glimpses[bia.playerId]?.words[0] === 'cabra');

  // One server goes, and its spectator comes back through one that never had the room.
  await two.stop();
  const back = await watch(late, 'far');
  await expectPicks(back, { [ana.playerId]: 2 });
  await pick(back, bia);
  for (const who of [near, back]) await expectPicks(who, { [ana.playerId]: 1, [bia.playerId]: 1 });
});
