import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { expectLessonToGoOn, expectRecording, fixture, FORMATS } from './support/recordings';
import { scratchFolder } from './support/server';

test.each(FORMATS)('logs of format %i in SQLite open whole', async (format) => {
  const dataFolder = scratchFolder();
  copyFileSync(fixture(format, 'letreiro.db'), join(dataFolder, 'letreiro.db'));
  const opened = await expectRecording(format, 'sqlite.json', { dataFolder });
  if (format === 1) await expectLessonToGoOn(opened);
});
