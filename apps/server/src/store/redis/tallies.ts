import { RateLimiterRedis } from 'rate-limiter-flexible';
import type { Tallies } from '../claims';
import type { RedisNodes } from './nodes';

const knownKey = (key: string): string => `letreiro:known:${key}`;

/** The address limits' counts, over a link that fails rather than hangs when Redis is silent. */
export function redisTallies(redis: RedisNodes): Tallies {
  /** All that a limiter asks of a node-redis client in order to count. */
  const storeClient = {
    eval: (script: string, call: { keys: [string]; arguments: string[] }) =>
      redis.send(call.keys[0], ['EVAL', script, '1', ...call.keys, ...call.arguments]),
  };
  return {
    limiter: (options) =>
      new RateLimiterRedis({
        ...options,
        keyPrefix: `letreiro:limit:${options.keyPrefix}`,
        storeClient,
        useRedisPackage: true,
      }),
    remember: (key, ms) => redis.send(knownKey(key), ['SET', knownKey(key), '', 'PX', String(ms)]),
    recalls: async (key) => (await redis.send(knownKey(key), ['EXISTS', knownKey(key)])) === 1,
  };
}
