import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copied } from '../../test/table';
import { DEFAULT_SETTINGS } from '../settings';
import { configured, setupAfter } from './deltas';

const setup = fc.record({
  settings: fc
    .record({ label: fc.constantFrom('', '7B'), roundSeconds: fc.constantFrom(null, 60) })
    .map((some) => ({ ...DEFAULT_SETTINGS, ...some })),
  list: fc.array(
    fc.constantFrom({ word: 'gato' }, { word: 'gato', clue: 'Mia' }, { word: 'rato' }),
  ),
});

test('a stored change leads from any setup to any other', () => {
  fc.assert(
    fc.property(setup, setup, (before, after) => {
      expect(setupAfter(before, copied(configured(before, after)))).toEqual(after);
      expect(configured(after, copied(after))).toMatchObject({ list: [] });
      expect(configured(after, copied(after)).settings).toEqual({});
    }),
  );
});
