import { expect, test } from 'vitest';
import { shareText } from './share-text';

const round = (solved, ...rows) => ({
  answers: ['corda'],
  rows: rows.map((marks) => ({ word: 'cabra', marks })),
  result: { solved, guesses: rows.length },
});
const share = (history) => shareText({ heading: 'Letreiro', history, tries: 7, link: '' });

test('a shared match shows marks and no letters, with a solved board left blank', () => {
  expect(share([round(true, ['ccc', 'apc'], ['', 'ccc'])])).toBe(
    'Letreiro\n\n2/7\n🟩🟩🟩 ⬛🟡🟩\n⬜⬜⬜ 🟩🟩🟩',
  );
});

test('the near mark has its own symbol', () => {
  expect(share([round(false, ['cnp'])])).toContain('🟩🔷🟡');
});

test('a long match shares its scores alone', () => {
  const history = [true, false, true, true].map((solved) => round(solved, ['ccc']));
  expect(share(history)).toBe('Letreiro\n\n1/7 X/7 1/7 1/7');
});
