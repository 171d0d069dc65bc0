import { beforeEach, onTestFinished } from 'vitest';
import { openSqliteStore } from '../src/store/sqlite/store';
import { journalContract } from './support/journal-contract';
import { logContract } from './support/log-contract';
import { scratchFolder } from './support/server';

let folder;
beforeEach(() => void (folder = scratchFolder()));

function open() {
  const store = openSqliteStore(folder);
  onTestFinished(() => store.close().catch(() => undefined));
  return store;
}

logContract(open);
journalContract(open);
