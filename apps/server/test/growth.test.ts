import { openSqliteStore } from '../src/store/sqlite/store';
import { growthContract } from './support/growth-contract';
import { scratchFolder } from './support/server';

growthContract(() => {
  const dataFolder = scratchFolder();
  return { options: { dataFolder }, open: () => openSqliteStore(dataFolder) };
});
