import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../../../server/test/support/server';
import { chooseDataFolder } from './data-folder';
import { recordLaunch } from './last-launch';

vi.mock('node:fs', { spy: true });

test('on a full USB stick, a launch goes on with the data that is there', () => {
  const stick = scratchFolder();
  const [unpacked, folder] = [join(stick, 'Letreiro'), join(stick, 'Letreiro-data')];
  mkdirSync(folder);
  writeFileSync(join(folder, 'letreiro.db'), '');
  vi.mocked(writeFileSync).mockImplementation(() => {
    throw Object.assign(new Error('No space left on device'), { code: 'ENOSPC' });
  });
  expect(chooseDataFolder(unpacked)).toEqual({ folder, isBeside: true });
  expect(() => recordLaunch(folder, { pid: 1, port: 1, unpacked, desk: '/desk' })).not.toThrow();
  expect(chooseDataFolder(join(stick, 'empty/Letreiro')).isBeside).toBe(false);
});
