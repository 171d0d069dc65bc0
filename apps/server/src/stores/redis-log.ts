import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { codeOf, messageOf, StartError } from '../start-error';
import { dialCluster, dialSingle, type Dial } from './redis-connection';
import { fromLine, RedisHints, toLine } from './redis-hints';
import { RedisLink } from './redis-link';
import { announceScript, appendScript } from './redis-scripts';
import { redisTallies } from './redis-tallies';
import { missedSince, type Head, type RoomLog } from './room-log';

/** Sharded Pub/Sub came with this version. */
const OLDEST_REDIS = 7;

const SECRET_KEY = 'letreiro:secret';
const roomKey = (code: string): string => `letreiro:room:{${code}}`;
const dailyKey = (series: string): string => `letreiro:daily:${series}`;

/** Reading starts at the head's own entry, which shows whether the log still passes through it. */
const indexOf = ({ length }: Head): string => String(Math.max(0, length - 1));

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

/** Rooms in a single Redis or a Cluster, which any number of servers can share. */
export async function openRedisLog(address: string, logger: Logger): Promise<RoomLog> {
  const url = parseAddress(address);
  const { link, hints, secret } = await connect(url, logger).catch((error: unknown) => {
    // A name with several addresses fails with a code and no message.
    const cause = messageOf(error) || String(codeOf(error));
    throw new StartError(`Cannot use Redis at ${url.host} (${cause}). Start it, or check --redis.`);
  });

  const publish = (key: string, message: string): void =>
    void announceScript(link, key, [hints.ownListeners(key), message]).catch(() => undefined);
  const ping = () => link.run((redis) => redis.ping());

  return {
    isShared: true,
    tallies: redisTallies(link),
    async read(code, after) {
      const key = roomKey(code);
      const lines = await link.send<string[]>(key, ['LRANGE', key, indexOf(after), '-1']);
      return missedSince(after, lines.map(fromLine));
    },
    async append(code, head, entries, keepMs) {
      const key = roomKey(code);
      const outcome = await appendScript(link, key, [
        hints.ownListeners(key),
        hints.appendHeading(head),
        head.id,
        indexOf(head),
        String(Math.ceil(keepMs)),
        ...entries.map(toLine),
      ]);
      return outcome === 1 ? 'stored' : missedSince(head, outcome.map(fromLine));
    },
    async delete(code) {
      const key = roomKey(code);
      await link.send(key, ['UNLINK', key]);
      publish(key, hints.gapMessage());
    },
    follow: (code, follower) => hints.follow(roomKey(code), follower),
    announce: (code, notice) => publish(roomKey(code), hints.noticeMessage(notice)),
    async dailyWords(series) {
      const key = dailyKey(series);
      const days = await link.send<Record<string, string>>(key, ['HGETALL', key]);
      return Object.entries(days).map(([day, answers]) => ({ day, answers: answers.split(',') }));
    },
    async claimDay(series, { day, answers }) {
      const key = dailyKey(series);
      await link.send(key, ['HSETNX', key, day, answers.join()]);
      return { day, answers: (await link.send<string>(key, ['HGET', key, day])).split(',') };
    },
    secret: () => Promise.resolve(secret),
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
