import { expect, test } from 'vitest';
import { Table } from '../../../../../packages/core/test/table';
import { nextMove, raceAt } from './race';

test('an earlier player makes each guess again as long after the deal as they first did', () => {
  const table = new Table({ kind: 'challenge', words: ['corda', 'termo'], roundSeconds: null });
  const [ana, bia] = ['Ana', 'Bia', 'Caio'].map((name) => table.sit(name));
  table.nextWord(ana);
  for (const word of ['cabra', 'corda']) {
    table.wait(10);
    table.guess(ana, word);
  }
  table.nextWord(ana);
  table.wait(3600);
  table.nextWord(bia);

  const view = table.view(bia);
  const at = (ms) =>
    raceAt(view, ms).players.map(({ name, rows, score }) =>
      [name, rows.length, score.points].join(),
    );
  expect([9999, 10_000, 20_000].map(at)).toEqual([
    ['Ana,0,0', 'Bia,0,0'],
    ['Ana,1,0', 'Bia,0,0'],
    ['Ana,2,500', 'Bia,0,0'],
  ]);
  expect([0, 10_000, 20_000].map((ms) => nextMove(view, ms))).toEqual([10_000, 20_000, Infinity]);
});
