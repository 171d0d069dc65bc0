import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { expectRecordedRooms, fixture } from './support/format-1';
import { scratchFolder } from './support/server';

test('rooms of format 1 in SQLite open with the same views and receipts', async () => {
  const dataFolder = scratchFolder();
  copyFileSync(fixture('letreiro.db'), join(dataFolder, 'letreiro.db'));
  await expectRecordedRooms('sqlite.json', { dataFolder });
});
