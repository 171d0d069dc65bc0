import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { codeOf, messageOf, StartError } from '../../platform/start-error';
import type { Space, Store } from '../store';
import { redisClaims } from './claims';
import { dialCluster, dialSingle, type Dial } from './connection';
import { RedisHints } from './hints';
import { RedisLink } from './link';
import { redisBus, redisLog } from './log';

/** Sharded Pub/Sub came with this version. */
const OLDEST_REDIS = 7;

const SECRET_KEY = 'letreiro:secret';

/** Asks the server at `url` what it is. */
async function findDial(url: URL): Promise<Dial> {
  const probe = new RedisLink(dialSingle(url));
  await probe.open();
  const info = await probe.send<string>('', ['INFO']).finally(() => probe.close());
  if (Number(/^redis_version:(\d+)/m.exec(info)?.[1]) < OLDEST_REDIS) {
    throw new Error(`it is older than version ${OLDEST_REDIS}`);
  }
  return /^cluster_enabled:1/m.test(info) ? dialCluster(url) : dialSingle(url);
}

async function connect(url: URL, logger: Logger) {
  const dial = await findDial(url);
  const hints = new RedisHints(dial, {
    onUp: () => logger.info('Subscribed to Redis'),
    onDown: (err) => logger.warn({ err }, 'The subscription to Redis was lost'),
  });
  const link = new RedisLink(dial, {
    onUp() {
      logger.info('Connected to Redis');
      hints.reportGap();
    },
    onDown(err) {
      logger.error({ err }, 'The connection to Redis was lost');
      hints.reportGap();
    },
  });
  try {
    await Promise.all([link.open(), hints.link.open()]);
    await link.send(SECRET_KEY, ['SET', SECRET_KEY, randomBytes(32).toString('hex'), 'NX']);
    const secret = await link.send<string>(SECRET_KEY, ['GET', SECRET_KEY]);
    return { link, hints, secret: Buffer.from(secret, 'hex') };
  } catch (error) {
    link.close();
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
export async function openRedisStore(address: string, logger: Logger): Promise<Store> {
  const url = parseAddress(address);
  const { link, hints, secret } = await connect(url, logger).catch((error: unknown) => {
    // A name with several addresses fails with a code and no message.
    const cause = messageOf(error) || String(codeOf(error));
    throw new StartError(`Cannot use Redis at ${url.host} (${cause}). Start it, or check --redis.`);
  });

  const ping = () => link.run((redis) => redis.ping());

  return {
    log: (prefix) => redisLog(link, hints, prefix),
    bus: (prefix) => redisBus(link, hints, prefix),
    claims: redisClaims(link, secret),
    space: async () => spaceOf(await link.run((redis) => redis.memory())),
    // With a key, because a Cluster that is down still answers PING.
    async ping() {
      await link.send(SECRET_KEY, ['EXISTS', SECRET_KEY]);
    },
    async close() {
      // Replies come in order, so after this one the last notices have left.
      await ping().catch(() => undefined);
      hints.close();
      link.close();
    },
  };
}
