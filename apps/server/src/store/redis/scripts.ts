import { hash } from 'node:crypto';
import { messageOf } from '../../platform/start-error';
import { PAGE } from '../log';
import type { RedisNodes } from './nodes';

/**
 * A log's channel has the name of its key. ARGV[1] is how many of its listeners are the caller's
 * own: a server that has a log to itself is spared the echo of every guess.
 */
const HAS_LISTENERS = `redis.call('PUBSUB', 'SHARDNUMSUB', KEYS[1])[2] > tonumber(ARGV[1])`;

const CHECKPOINT = ':checkpoint';

/** It has the log's hash tag, so in a Cluster the two live on one node. */
export const checkpointKey = (key: string): string => key + CHECKPOINT;

function script<Reply>(source: string, keysOf = (key: string) => [key]) {
  const sha = hash('sha1', source);
  return (redis: RedisNodes, key: string, values: string[]): Promise<Reply> => {
    const keys = keysOf(key);
    const given = [String(keys.length), ...keys, ...values];
    return redis.send<Reply>(key, ['EVALSHA', sha, ...given]).catch((error: unknown) => {
      if (messageOf(error).startsWith('NOSCRIPT'))
        return redis.send<Reply>(key, ['EVAL', source, ...given]);
      throw error;
    });
  };
}

const withCheckpoint = (key: string) => [key, checkpointKey(key)];

/**
 * Takes: own listeners, the hint's first line, the head's id and index, the time to keep, entries.
 * Returns 1 or, having written nothing, a page of the log from that index on.
 * Scripts do not roll back, so whatever can fail comes before the first write, or is that write.
 * The checkpoint's key is not declared, or a slot that is moving would refuse every guess.
 */
export const appendScript = script<1 | string[]>(`
local last = redis.call('LINDEX', KEYS[1], -1) or ''
if string.match(last, '^[^ ]*') ~= ARGV[3] then return redis.call('LRANGE', KEYS[1], ARGV[4], ARGV[4] + ${PAGE}) end
local hasListeners = ${HAS_LISTENERS}
redis.call('RPUSH', KEYS[1], unpack(ARGV, 6))
redis.call('PEXPIRE', KEYS[1], ARGV[5])
redis.pcall('PEXPIRE', KEYS[1] .. '${CHECKPOINT}', ARGV[5])
if hasListeners then redis.pcall('SPUBLISH', KEYS[1], ARGV[2] .. '\\n' .. table.concat(ARGV, '\\n', 6)) end
return 1`);

/**
 * Takes: the head's id, the time to keep, and the entries, one a line, since a log can have more than
 * a call can take. Once a script has written, even a full Redis lets it finish.
 */
export const replaceScript = script<0 | 1>(
  `
local last = redis.call('LINDEX', KEYS[1], -1) or ''
if string.match(last, '^[^ ]*') ~= ARGV[1] then return 0 end
redis.call('UNLINK', KEYS[1], KEYS[2])
for line in string.gmatch(ARGV[3], '[^\\n]+') do redis.call('RPUSH', KEYS[1], line) end
redis.call('PEXPIRE', KEYS[1], ARGV[2])
return 1`,
  withCheckpoint,
);

/** Takes: the head's id and index, and the checkpoint, which expires with its log. */
export const checkpointScript = script<null>(
  `
local entry = redis.call('LINDEX', KEYS[1], ARGV[2]) or ''
if string.match(entry, '^[^ ]*') ~= ARGV[1] then return end
redis.call('SET', KEYS[2], ARGV[3], 'PXAT', redis.call('PEXPIRETIME', KEYS[1]))`,
  withCheckpoint,
);

/** Takes: own listeners, the message. */
export const announceScript = script<null>(
  `if ${HAS_LISTENERS} then redis.call('SPUBLISH', KEYS[1], ARGV[2]) end`,
);
