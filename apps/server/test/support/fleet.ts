import { startBalancer } from './balancer';
import { gatherCrowd } from './crowd';
import { startRedis } from './redis';
import { serverProcess } from './server-process';

/** Redis, two real servers, a balancer and a crowd. `onEnd` is handed the way to stop each. */
export async function startFleet(onEnd) {
  const redis = await startRedis();
  onEnd(redis.stop);
  const servers = [0, 1].map(() => serverProcess(['--redis', redis.url]));
  for (const server of servers) onEnd(() => server.kill());
  await Promise.all(servers.map((server) => server.start()));
  const balancer = await startBalancer(servers.map(({ port }) => port));
  onEnd(balancer.stop);
  const crowd = await gatherCrowd(balancer.url);
  onEnd(crowd.leave);
  return { redis, servers, crowd };
}
