import { expect, test } from 'vitest';
import { filledEntries, problemsOf, toRow, withEntries, withoutImport } from './entries';

test.each([
  [{ word: ' ', clue: '' }, null],
  [{ word: 'Cadeia Alimentar' }, null],
  [{ word: '', clue: 'só a dica' }, 'no-word'],
  [{ word: 'H2O' }, 'not-letters'],
  [{ word: 'é' }, 'too-short'],
  [{ word: 'a'.repeat(21) }, 'too-long'],
  [{ word: 'CÉLULA' }, 'duplicate'],
  [{ word: 'celula' }, null],
  [{ word: 'raiz', clue: 'x'.repeat(201) }, 'clue-too-long'],
])('after "célula", the row %j has the problem %s', (entry, problem) => {
  expect(problemsOf([{ word: 'célula' }, entry], 'pt-BR')).toEqual([null, problem]);
});

test('a room gets spellings, with no blank rows or empty clues', () => {
  const typed = [{ word: ' Raiz ', clue: ' ' }, { word: '' }, { word: 'sol', clue: 'brilha ' }];
  expect(filledEntries(typed)).toEqual([{ word: 'raiz' }, { word: 'sol', clue: 'brilha' }]);
});

test('adding a word again loses no clue and repeats nothing', () => {
  const list = [{ word: 'sol', clue: 'brilha' }, { word: 'lua' }];
  expect(withEntries(list, list, 'pt-BR')).toEqual(list);
  const added = [
    { word: 'sol', clue: 'estrela' },
    { word: 'lua', clue: 'satélite' },
  ];
  expect(withEntries(list, added, 'pt-BR')).toEqual([list[0], added[1], added[0]]);
});

test('vovô does not take the place of vovó', () => {
  const [first, second] = [{ word: 'vovó' }, { word: 'vovô' }];
  expect(withEntries([first], [second], 'pt-BR')).toEqual([first, second]);
});

test('taking an import back leaves the list as it was, with what was edited since', () => {
  const before = [{ word: 'sol' }, { word: 'mar', clue: 'salgado' }];
  const added = [{ word: 'sol', clue: 'brilha' }, { word: 'lua' }, { word: 'rio' }];
  const after = withEntries(before, added, 'pt-BR');
  expect(withoutImport(after, { before, after }, 'pt-BR')).toEqual(before);
  const edited = { word: 'rio', clue: 'corre' };
  expect(withoutImport(after.with(3, edited), { before, after }, 'pt-BR')).toEqual([
    ...before,
    edited,
  ]);
});

test.each(['2. H2O: mata a sede', 'H2O - mata a sede', '"H2O";"mata a sede"', 'H2O\tmata a sede'])(
  'the line %j is mended as a word and its clue',
  (text) => {
    expect(toRow({ line: 1, text, reason: 'not-letters' })).toEqual({
      word: 'H2O',
      clue: 'mata a sede',
    });
  },
);
