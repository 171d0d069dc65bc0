import type { Bus } from '../bus';
import { missedSince, type Head, type Log } from '../log';
import { fromLine, toLine, type RedisHints } from './hints';
import type { RedisNodes } from './nodes';
import {
  announceScript,
  appendScript,
  checkpointKey,
  checkpointScript,
  replaceScript,
} from './scripts';

/** The name of a log's list, and of its channel. */
const keyOf = (prefix: string, id: string): string => `letreiro:${prefix}:{${id}}`;

/** Reading starts at the head's own entry, which shows whether the log still passes through it. */
const indexOf = ({ length }: Head): string => String(Math.max(0, length - 1));

const publish = (redis: RedisNodes, hints: RedisHints, key: string, message: string): void =>
  void announceScript(redis, key, [hints.ownListeners(key), message]).catch(() => undefined);

async function entryAt(redis: RedisNodes, key: string, index: number) {
  const line = await redis.send<string | null>(key, ['LINDEX', key, String(index)]);
  return line === null ? undefined : fromLine(line);
}

export const redisLog = (
  redis: RedisNodes,
  hints: RedisHints,
  prefix: string,
  onErase: () => void,
): Log => ({
  isShared: true,
  isLost: (id) => !redis.linkFor(keyOf(prefix, id))?.isUp,
  async read(id, after, most = Infinity) {
    const key = keyOf(prefix, id);
    const end = most === Infinity ? -1 : after.length + most - 1;
    const lines = await redis.send<string[]>(key, ['LRANGE', key, indexOf(after), String(end)]);
    return missedSince(after, lines.map(fromLine));
  },
  async append(id, head, entries, keepMs) {
    const key = keyOf(prefix, id);
    const outcome = await appendScript(redis, key, [
      hints.ownListeners(key),
      hints.appendHeading(head),
      head.id,
      indexOf(head),
      String(Math.ceil(keepMs)),
      ...entries.map(toLine),
    ]);
    return outcome === 1 ? 'stored' : missedSince(head, outcome.map(fromLine));
  },
  last: (id) => entryAt(redis, keyOf(prefix, id), -1),
  at: (id, place) => entryAt(redis, keyOf(prefix, id), place),
  async replace(id, head, entries, keepMs) {
    const key = keyOf(prefix, id);
    const lines = entries.map(toLine).join('\n');
    onErase();
    const isReplaced = await replaceScript(redis, key, [head.id, String(Math.ceil(keepMs)), lines]);
    if (isReplaced) publish(redis, hints, key, hints.gapMessage());
    return isReplaced === 1;
  },
  async delete(id) {
    const key = keyOf(prefix, id);
    onErase();
    await redis.send(key, ['UNLINK', key, checkpointKey(key)]);
    publish(redis, hints, key, hints.gapMessage());
  },
  async checkpoint(id) {
    const key = checkpointKey(keyOf(prefix, id));
    const text = await redis.send<string | null>(key, ['GET', key]);
    return text === null ? undefined : Buffer.from(text, 'base64');
  },
  async saveCheckpoint(id, head, checkpoint) {
    const values = [head.id, indexOf(head), checkpoint.toString('base64')];
    await checkpointScript(redis, keyOf(prefix, id), values);
  },
});

export const redisBus = <Notice>(
  redis: RedisNodes,
  hints: RedisHints,
  prefix: string,
): Bus<Notice> => ({
  follow: (id, follower) => hints.follow(keyOf(prefix, id), follower),
  announce: (id, notice) => publish(redis, hints, keyOf(prefix, id), hints.noticeMessage(notice)),
});
