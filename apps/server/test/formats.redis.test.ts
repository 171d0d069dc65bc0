import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, test } from 'vitest';
import { expectLessonToGoOn, expectRecording, fixture, FORMATS } from './support/recordings';
import { startRedis } from './support/redis';

test.each(FORMATS)('logs of format %i in Redis open whole', async (format) => {
  const redis = await startRedis({ settings: ['--appendonly', 'no'] });
  onTestFinished(redis.stop);
  await redis.kill();
  copyFileSync(fixture(format, 'dump.rdb'), join(redis.folder, 'dump.rdb'));
  await redis.start();
  const opened = await expectRecording(format, 'redis.json', { redis: redis.url });
  if (format === 1) await expectLessonToGoOn(opened);
});
