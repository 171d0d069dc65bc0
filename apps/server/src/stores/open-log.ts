import type { Logger } from 'pino';
import type { ServerOptions } from '../options';
import type { RoomLog } from './room-log';

/** Opens the store that the options name. Only that store's driver is loaded. */
export async function openLog(
  { redis, dataFolder, now }: ServerOptions,
  logger: Logger,
): Promise<RoomLog> {
  return redis
    ? (await import('./redis-log')).openRedisLog(redis, logger)
    : (await import('./sqlite-log')).openSqliteLog(dataFolder, now);
}
