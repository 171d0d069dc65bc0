import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { codeOf, messageOf, StartError } from '../../platform/start-error';
import type { Space, Store } from '../store';
import { redisClaims } from './claims';
import { dial } from './connection';
import { RedisHints } from './hints';
import { askOnce } from './link';
import { redisBus, redisLog } from './log';
import { RedisNodes } from './nodes';
import { RedisScrubber } from './scrubber';

/** Sharded Pub/Sub came with this version. */
const OLDEST_REDIS = 7;

const SECRET_KEY = 'letreiro:secret';

const PRIMARY_LOST =
  'The connection to a primary was lost. Rooms on the others go on, if the Cluster has cluster-require-full-coverage no';

/** Asks the server at `url` what it is. */
async function isClusterAt(url: URL): Promise<boolean> {
  const info = await askOnce<string>(dial(url), ['INFO']);
  if (Number(/^redis_version:(\d+)/m.exec(info)?.[1]) < OLDEST_REDIS) {
    throw new Error(`it is older than version ${OLDEST_REDIS}`);
  }
  return /^cluster_enabled:1/m.test(info);
}

/** Read first, because a full Redis refuses `SET … NX` even where the key exists. */
async function secretOf(redis: RedisNodes): Promise<Buffer> {
  const stored = await redis.send<string | null>(SECRET_KEY, ['GET', SECRET_KEY]);
  if (stored !== null) return Buffer.from(stored, 'hex');
  await redis.send(SECRET_KEY, ['SET', SECRET_KEY, randomBytes(32).toString('hex'), 'NX']);
  return secretOf(redis);
}

async function connect(url: URL, logger: Logger) {
  const isCluster = await isClusterAt(url);
  const hints = new RedisHints(url, isCluster, logger);
  const redis = new RedisNodes(url, isCluster, {
    onUp(node) {
      logger.info({ node }, 'Connected to Redis');
      hints.reportGap();
    },
    onDown(node, err) {
      logger.error({ node, err }, isCluster ? PRIMARY_LOST : 'The connection to Redis was lost');
      hints.reportGap();
    },
  });
  try {
    await redis.open();
    await hints.open();
    if (redis.reachable.length < redis.size) logger.error(PRIMARY_LOST);
    return { redis, hints, secret: await secretOf(redis) };
  } catch (error) {
    redis.close();
    hints.close();
    throw error;
  }
}

/** The address may hold a password, so messages name only its host. */
function parseAddress(address: string): URL {
  if (/^rediss?:\/\/[^/]/i.test(address) && URL.canParse(address)) return new URL(address);
  throw new StartError(
    'Give --redis an address such as redis://:PASSWORD@localhost:6379, with any special characters of the password percent-encoded.',
  );
}

/** Rooms are spread evenly, so a Cluster is full when its fullest primary is. */
function spaceOf(primaries: string[]): Space {
  const figure = (info: string, name: string) =>
    Number(info.split(`\n${name}:`)[1]?.split('\r')[0]);
  const used = primaries.map((info) => figure(info, 'used_memory'));
  const free = primaries.map(
    (info) => (figure(info, 'maxmemory') || Infinity) - figure(info, 'used_memory'),
  );
  return { used: used.reduce((a, b) => a + b, 0), free: Math.min(...free) * primaries.length };
}

/** A single Redis or a Cluster, which any number of servers can share. */
export async function openRedisStore(
  address: string,
  logger: Logger,
  steady = () => performance.now(),
): Promise<Store> {
  const url = parseAddress(address);
  const { redis, hints, secret } = await connect(url, logger).catch((error: unknown) => {
    // A name with several addresses fails with a code and no message.
    const cause = messageOf(error) || String(codeOf(error));
    throw new StartError(`Cannot use Redis at ${url.host} (${cause}). Start it, or check --redis.`);
  });

  const scrubber = new RedisScrubber(redis, logger, steady);

  return {
    log: (prefix) => redisLog(redis, hints, prefix, () => scrubber.noteErasure()),
    bus: (prefix) => redisBus(redis, hints, prefix),
    claims: redisClaims(redis, secret),
    space: async () => spaceOf(await Promise.all(redis.sendToEach<string>(['INFO', 'memory']))),
    // One primary is enough, or a proxy would take away the servers of the rooms that still work.
    async ping() {
      if (!redis.isCluster) {
        await redis.send(SECRET_KEY, ['EXISTS', SECRET_KEY]);
        return;
      }
      const info = await Promise.any(redis.sendToEach<string>(['CLUSTER', 'INFO']));
      if (!info.includes('cluster_state:ok')) throw new Error('The Cluster is down');
    },
    async close() {
      // Replies come in order, so after these the last notices have left.
      await Promise.allSettled(redis.sendToEach(['PING']));
      await scrubber.stop();
      hints.close();
      redis.close();
    },
  };
}
