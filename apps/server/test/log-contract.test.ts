import { beforeEach, onTestFinished } from 'vitest';
import { openSqliteLog } from '../src/stores/sqlite-log';
import { logContract } from './support/log-contract';
import { scratchFolder } from './support/server';

let folder;
beforeEach(() => void (folder = scratchFolder()));

logContract(() => {
  const log = openSqliteLog(folder);
  onTestFinished(() => log.close().catch(() => undefined));
  return log;
});
