import { hash } from 'node:crypto';
import { messageOf } from '../../platform/start-error';
import type { RedisLink } from './link';

/**
 * A log's channel has the name of its key. ARGV[1] is how many of its listeners are the caller's
 * own: a server that has a log to itself is spared the echo of every guess.
 */
const HAS_LISTENERS = `redis.call('PUBSUB', 'SHARDNUMSUB', KEYS[1])[2] > tonumber(ARGV[1])`;

function script<Reply>(source: string) {
  const sha = hash('sha1', source);
  return (link: RedisLink, key: string, values: string[]): Promise<Reply> =>
    link.send<Reply>(key, ['EVALSHA', sha, '1', key, ...values]).catch((error: unknown) => {
      const message = messageOf(error);
      if (message.startsWith('NOSCRIPT')) {
        return link.send<Reply>(key, ['EVAL', source, '1', key, ...values]);
      }
      // After a failover, the same address leads to the new primary only on a new connection.
      if (message.startsWith('READONLY')) link.drop(error);
      throw error;
    });
}

/**
 * Takes: own listeners, the hint's first line, the head's id and index, the time to keep, entries.
 * Returns 1 or, having written nothing, the log from that index on.
 * Scripts do not roll back, so whatever can fail comes before the first write, or is that write.
 */
export const appendScript = script<1 | string[]>(`
local last = redis.call('LINDEX', KEYS[1], -1) or ''
if string.match(last, '^[^ ]*') ~= ARGV[3] then return redis.call('LRANGE', KEYS[1], ARGV[4], -1) end
local hasListeners = ${HAS_LISTENERS}
redis.call('RPUSH', KEYS[1], unpack(ARGV, 6))
redis.call('PEXPIRE', KEYS[1], ARGV[5])
if hasListeners then redis.pcall('SPUBLISH', KEYS[1], ARGV[2] .. '\\n' .. table.concat(ARGV, '\\n', 6)) end
return 1`);

/**
 * Takes: the head's id, the time to keep, and the entries, one a line, since a log can have more than
 * a call can take. Once a script has written, even a full Redis lets it finish.
 */
export const replaceScript = script<0 | 1>(`
local last = redis.call('LINDEX', KEYS[1], -1) or ''
if string.match(last, '^[^ ]*') ~= ARGV[1] then return 0 end
redis.call('UNLINK', KEYS[1])
for line in string.gmatch(ARGV[3], '[^\\n]+') do redis.call('RPUSH', KEYS[1], line) end
redis.call('PEXPIRE', KEYS[1], ARGV[2])
return 1`);

/** Takes: own listeners, the message. */
export const announceScript = script<null>(
  `if ${HAS_LISTENERS} then redis.call('SPUBLISH', KEYS[1], ARGV[2]) end`,
);
