import { toListedWord } from '@letreiro/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseWordList } from '../../../../server/src/features/word-lists/parse';
import { toCsv } from './csv';

const bytesOf = async (entries, header = ['Palavra', 'Dica']) =>
  Buffer.from(await toCsv(entries, header).arrayBuffer());

test.each(['=1+1', '+55 11', '-x', '@soma', '1/2'])('Excel gets %s as text', async (clue) => {
  const bytes = await bytesOf([{ word: 'ação', clue }]);
  expect(bytes.toString('utf16le')).toBe(`\ufeffPalavra\tDica\r\n"ação"\t"\t${clue}"\r\n`);
});

test('an exported list imports back the same', async () => {
  const word = fc.constantFrom(
    'raiz',
    'pulmão',
    'palavra',
    'dica',
    'guarda-chuva',
    'sistema solar',
  );
  const piece = fc.constantFrom('=1+1', '"', 'a, b', ';', 'é:', '-', '🌱', '1.', 'gato', '|', "'");
  const clue = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(' '));
  const picture = fc.constantFrom(undefined, undefined, '🐈', '☀️');
  const entry = fc.record({ word, clue, picture }).map(toListedWord);
  const list = fc.uniqueArray(entry, { minLength: 1, selector: ({ word }) => word });
  const header = fc.constantFrom(
    ['Palavra', 'Dica', 'Figura'],
    ['Word', 'Clue', 'Picture'],
    ['Palabra', 'Pista', 'Dibujo'],
  );
  await fc.assert(
    fc.asyncProperty(list, header, async (entries, header) => {
      const read = await parseWordList(await bytesOf(entries, header), 'pt-BR');
      expect(read.entries).toEqual(entries);
      expect(read).toMatchObject({ skipped: [{ line: 1, reason: 'header' }], doubts: [] });
    }),
  );
});
