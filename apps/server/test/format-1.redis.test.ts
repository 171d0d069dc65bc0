import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, test } from 'vitest';
import { expectRecordedRooms, fixture } from './support/format-1';
import { startRedis } from './support/redis';

test('rooms of format 1 in Redis open with the same views and receipts', async () => {
  const redis = await startRedis({ settings: ['--appendonly', 'no'] });
  onTestFinished(redis.stop);
  await redis.kill();
  copyFileSync(fixture('dump.rdb'), join(redis.folder, 'dump.rdb'));
  await redis.start();
  await expectRecordedRooms('redis.json', { redis: redis.url });
});
