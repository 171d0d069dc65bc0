import { readFileSync } from 'node:fs';
import { LIST_LAYOUTS, toKey, toSpelling } from '@letreiro/core';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { parseWordList } from './parse';

const lists = JSON.parse(
  readFileSync(
    new URL('../../../test/fixtures/word-lists/as-teachers-write.json', import.meta.url),
  ),
);
const parse = (text, options = {}) => parseWordList(Buffer.from(text), 'pt-BR', options);
const wordsOf = ({ entries }) => entries.map(({ word }) => word).join();

test.each(lists)(
  'a list with $name is read as it is meant',
  async ({ text, language, entries }) => {
    const list = await parseWordList(Buffer.from(text), language);
    expect(list.entries).toEqual(entries);
    expect(await parseWordList(Buffer.from(text), language, list.reading)).toMatchObject({
      entries,
      doubts: [],
    });
  },
);

test("the room's dictionary tells the words from their translations", async () => {
  const text = Buffer.from('cloud - nuvem\nrain - chuva\nwind - vento');
  expect(wordsOf(await parseWordList(text, 'en'))).toBe('cloud,rain,wind');
  expect(wordsOf(await parseWordList(text, 'pt-BR'))).toBe('nuvem,chuva,vento');
});

test.each([
  ['Escola Modelo\nNome: _____ Data: __/__\nDitado\n\nchuva\nxícara\npeixe', 'chuva,xícara,peixe'],
  ['Palavras com CH\nchuva\nchave\nPalavras com X\nxícara\npeixe', 'chuva,chave,xícara,peixe'],
  [
    'Claro! Aqui está a lista:\n\n1. Gato – mia alto\n2. Rato – rói tudo\n\nPronto! Quer mais palavras para a aula?',
    'gato,rato',
  ],
  ['Pergunta;A;B;C;Gabarito\nQuem mia?;cão;gato;pato;B\nQuem late?;cão;gato;pato;A', 'gato,cão'],
  ['Pergunta;Opção 1;Opção 2;Opção 3;Correta\nQuem late?;cão;gato;pato;cão', 'cão'],
  ['Pergunta;Resposta certa;Errada 1\nQuem mia?;gato;pato\nQuem late?;cão;rato', 'gato,cão'],
  [
    '1. Quem mia?\na) cão\nb) gato\nResposta: b\n\n2. Quem late?\na) cão\nb) gato\nResposta: a',
    'gato,cão',
  ],
  ['1) Animal que mia\nR: gato\n2) Animal que late\nR: cachorro', 'gato,cachorro'],
  ['Errado;Certo\nexcessão;exceção\nmecher;mexer', 'exceção,mexer'],
  ['célula: menor unidade\n2. H2O: mata a sede\nraiz: prende a planta\né: anda', 'célula,raiz'],
  ['gato: o ___ mia\nnome: ___ próprio\npato: o ___ nada', 'gato,nome,pato'],
  ['cachorro 🐶\ngato 🐱\nrato 🐭', 'cachorro,gato,rato'],
])('the words of %j are told from headings, questions and wrong answers', async (text, words) => {
  expect(wordsOf(await parse(text))).toBe(words);
});

describe('doubts', () => {
  test.each([
    'gato',
    'sistema solar',
    'planeta: astro',
    'gato\nrato\npato\nsapo',
    'guarda-chuva\nbeija-flor\ncouve-flor',
    'sistema solar\ncadeia alimentar\nefeito estufa\nmata atlântica',
    'gato, rato, pato, sapo',
    'gato;felino\nrato;roedor\npato;ave',
    'gato: mia\nrato\npato: nada no lago\nsapo: pula',
    'Palavra,Dica\ngato,mia\nrato,rói',
    'Netuno - planeta azul\nKepler - estudou as órbitas',
    '1. Raiz\nprende a planta\n2. Flor\nreprodução',
  ])('are not raised by %j', async (text) => {
    expect((await parse(text)).doubts).toEqual([]);
  });

  test.each([
    [
      'word-column',
      'Pé de moleque - doce\nPão de queijo - salgado',
      'pé de moleque,pão de queijo',
      'doce,salgado',
    ],
    [
      'layout',
      'Vertebrados: peixes, répteis, aves e mamíferos',
      'vertebrados',
      'peixes,répteis,aves,mamíferos',
    ],
    [
      'layout',
      'Célula: a menor unidade de todos os\nseres vivos\nRaiz: prende',
      'célula,raiz',
      'célula,seres vivos,raiz',
    ],
    ['first-row', 'boi\ngato: mia\nrato: rói\npato: nada', 'gato,rato,pato', 'boi,gato,rato,pato'],
    ['first-row', 'certo;errado\nalto;baixo', 'alto', 'certo,alto'],
    [
      'first-row',
      'Animais marinhos\npolvo\nlula\nfoca',
      'animais marinhos,polvo,lula,foca',
      'polvo,lula,foca',
    ],
    ['first-row', 'termo;prazo\nrato;roedor', 'rato', 'termo,rato'],
    [
      'first-row',
      'Animal;Hábito\nGato;mia de noite\nRato;rói a roupa\nPato;nada no lago',
      'animal,gato,rato,pato',
      'gato,rato,pato',
    ],
  ])('of %s are raised by %j, with the other reading', async (code, text, words, otherWords) => {
    const list = await parse(text);
    expect([wordsOf(list), list.doubts]).toMatchObject([words, [{ code }]]);
    const other = await parse(text, list.doubts[0].instead);
    expect([wordsOf(other), other.doubts]).toEqual([otherWords, []]);
  });

  test.each(['macintosh', 'cp850', 'cp437'])('are raised by accents in %s', async (page) => {
    for (const word of ['água', 'país', 'vovó', 'maçã', 'você', 'café', 'baú', 'niño']) {
      const list = await parse(iconv.encode(`sol;brilha\r\n${word};dica\r\nlua;gira`, page));
      expect(list.doubts, word).toContainEqual({ code: 'code-page', line: 2 });
    }
  });
});

test.each([
  ['sol;Uma <b>estrela</b> &amp; **luz**, _quente_', 'Uma estrela & luz, quente'],
  ['sol\tO {{c1::sol}} nasce', 'O _____ nasce'],
  ['sol\t2 * 3 * 4 < 30 e a < b > c, <nome>', '2 * 3 * 4 < 30 e a < b > c, <nome>'],
  ['sol\tO ___ nasce e o ___ se põe', 'O ___ nasce e o ___ se põe'],
])('the clue of %j is %j', async (text, clue) => {
  expect((await parse(`Palavra${text[3]}Dica\n${text}`)).entries).toEqual([{ word: 'sol', clue }]);
});

test('a word that is broken at its hyphen is put together', async () => {
  const list = await parse('tatu: tem casco\nbicho-\npreguiça: vive devagar\nanta: é pesada');
  expect(wordsOf(list)).toBe('tatu,bicho-preguiça,anta');
});

test('a line that is left out comes with its word and clue, and without its number', async () => {
  const { skipped } = await parse('1. gato: mia\n2. H2O: mata a sede');
  expect(skipped).toMatchObject([{ line: 2, asRead: { word: 'H2O', clue: 'mata a sede' } }]);
});

test('however a text is read, its entries can be played and every line is accounted for', async () => {
  const piece = fc.constantFrom(
    ...'gato~Pão~FRUTAS~leva a seiva~dica~Palavra~Palavra;Dica~1. ~é~-~ ~: ~;~,~"~(~)~|~#~\n~\n~\n~\n\n~\t'.split(
      '~',
    ),
  );
  const options = fc.record(
    {
      separator: fc.constantFrom('any', 'none', 'numbers', ';', ',', ' ', '-', '|'),
      layout: fc.constantFrom(...LIST_LAYOUTS),
      firstRow: fc.integer({ min: 1, max: 5 }),
      wordColumn: fc.integer({ min: 1, max: 3 }),
      clueColumn: fc.integer({ min: 0, max: 3 }),
    },
    { requiredKeys: [] },
  );
  const text = fc.array(piece, { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.asyncProperty(text, fc.oneof(fc.constant({}), options), async (text, options) => {
      const { entries, entryLines, skipped } = await parse(text, options);
      for (const { word } of entries) {
        expect(word).toBe(toSpelling(word));
        expect(toKey(word, 'pt-BR')).toMatch(/^[a-z]{2,20}$/);
      }
      expect(entryLines).toHaveLength(entries.length);
      const spans = [
        ...entryLines,
        ...skipped.map(({ line, lastLine = line }) => [line, lastLine]),
      ];
      const lost = text
        .split('\n')
        .filter(
          (line, at) =>
            /[^\s,;"]/.test(line) && !spans.some(([from, to]) => from <= at + 1 && at < to),
        );
      expect(lost).toEqual([]);
    }),
    { numRuns: 600, seed: 1 },
  );
});
