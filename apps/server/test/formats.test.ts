import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { expectRecording, fixture, FORMATS } from './support/recordings';
import { scratchFolder } from './support/server';

test.each(FORMATS)(
  'logs of format %i in SQLite open with the same views and receipts',
  async (format) => {
    const dataFolder = scratchFolder();
    copyFileSync(fixture(format, 'letreiro.db'), join(dataFolder, 'letreiro.db'));
    await expectRecording(format, 'sqlite.json', { dataFolder });
  },
);
