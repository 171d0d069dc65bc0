import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseWordList } from './parse';

const fixture = (name) =>
  readFileSync(new URL(`../../../test/fixtures/word-lists/${name}`, import.meta.url));
const expected = JSON.parse(fixture('expected.json'));
const parse = (text, language = 'pt-BR') => parseWordList(Buffer.from(text), language);
const lines = (write, gap = '\n') =>
  expected.map(({ word, clue }, index) => write(word, clue, index + 1)).join(gap);
/** The entries, and what was left out besides headers. */
async function outcome(text) {
  const { entries, skipped } = await parse(text);
  return { entries, skipped: skipped.filter(({ reason }) => reason !== 'header') };
}
const reasons = ({ skipped }) => skipped.map(({ line, reason }) => [line, reason]);

test.each(['clean.csv', 'excel-brazil.csv', 'excel-unicode.txt', 'typed.txt'])(
  '%s gives the expected entries',
  async (name) => {
    expect((await parse(fixture(name))).entries).toEqual(expected);
  },
);

describe('words with clues', () => {
  const separators = [
    '\t',
    ';',
    '; ',
    ',',
    ', ',
    '|',
    ' | ',
    ' - ',
    '- ',
    ' -',
    ' – ',
    '—',
    ': ',
    ' = ',
    ' -> ',
    ' => ',
    ' → ',
    ' / ',
    '    ',
    ' ..... ',
  ];
  const markers = [
    '',
    '1. ',
    '1) ',
    '01 - ',
    '(1) ',
    '1.\t',
    '1 ',
    'a) ',
    '- ',
    '* ',
    '• ',
    '•\t',
    '\uf0b7\t',
    '✅ ',
  ];

  test.each(separators)('are parted by %j after any bullet or number', async (separator) => {
    for (const marker of markers) {
      const text = lines((word, clue, n) => marker.replace('1', n) + word + separator + clue);
      expect(await parse(text), text).toMatchObject({ entries: expected, skipped: [], doubts: [] });
    }
  });

  test.each(
    Object.entries({
      'an English header': `Word,Hint\n${lines((w, c) => `${w},"${c}"`)}`,
      'a Spanish header, clue first': `Definición;Término\n${lines((w, c) => `${c};${w}`)}`,
      'a header with remarks': `PALAVRA-CHAVE:;Dica (opcional)\n${lines((w, c) => `${w};${c}`)}`,
      'a header that names only the clue': `Assunto;Dica\n${lines((w, c) => `${w};${c}`)}`,
      'a typed header': `Palavra - Dica\n${lines((w, c) => `${w} - ${c}`)}`,
      'a repeated header': lines((w, c) => `Palavra;Dica\n${w};${c}`),
      'the clue first and no header': lines((w, c) => `${c};${w}`),
      'the clue first, typed': lines((w, c) => `${c} - ${w}`),
      'extra columns': `Nº;Tema;Palavra;Dica;Pontos\n${lines((w, c, n) => `${n};Vida;${w};${c};10`)}`,
      'extra columns and no header': lines((w, c, n) => `${n}\tBiologia\t${w}\t${c}\tfácil`),
      'an extra column and loose commas': `word,clue,level\n${lines((w, c) => `${w},${c},easy`)}`,
      'an extra typed column': `Palavra - Dica - Nível\n${lines((w, c) => `${w} - ${c} - fácil`)}`,
      'empty columns': lines((w, c) => `;${w};;${c};;`),
      'a sep= line': `sep=;\r\n${lines((w, c) => `${w};${c}`, '\r\n')}`,
      'every field quoted': lines((w, c) => `"${w}","${c}"`),
      'a space before each quote': lines((w, c) => `"${w}", "${c}"`),
      'line breaks inside quotes': lines((w, c) => `${w},"${c.replace(' ', '\n')}"`),
      'a byte order mark and old Mac line ends': `\ufeff${lines((w, c) => `${w}\t${c}`, '\r')}`,
      'decomposed accents and hard spaces': lines((w, c) => `${w}\u00a0-\u00a0${c}`).normalize(
        'NFD',
      ),
      'a Markdown table': `| Palavra | Dica |\n|---|:--|\n${lines((w, c) => `| **${w}** | ${c} |`)}`,
      'clues in brackets': lines((w, c) => `${w} (${c})`),
      'another separator on each line': lines((w, c, n) => w + [' - ', ': ', '\t', ';'][n - 1] + c),
      'each clue under its word': lines((w, c) => `${w}\n${c}`, '\n\n'),
      'labelled lines': lines((w, c) => `Palavra: ${w}\nDica: ${c}`),
      'rows for columns': `Palavra\t${lines((w) => w, '\t')}\nDica\t${lines((_, c) => c, '\t')}`,
      'all pairs on one line': lines((w, c) => `${w}: ${c}`, '; '),
    }),
  )('are read with %s', async (_, text) => {
    expect(await outcome(text)).toEqual({ entries: expected, skipped: [] });
  });

  test.each([
    'Ciências - 7º ano',
    'Lista de palavras',
    'Ciências - 7º ano B;',
    'Ciências',
    'Vocabulário - Ciências',
    'Professora: Ana Lima',
    '# Seres vivos',
    'Biologia\n',
    'Revisão para a prova de sexta-feira',
  ])('stand under the title %j, which is reported', async (title) => {
    for (const separator of [' - ', ';', ',', '\t']) {
      expect(await outcome(`${title}\n${lines((w, c) => w + separator + c)}`)).toEqual({
        entries: expected,
        skipped: [{ line: 1, text: title.trim(), reason: 'title' }],
      });
    }
  });

  test('may stand in two lists side by side', async () => {
    const { entries } = await parse('Word;Clue;;Word;Clue\ncat;Purrs;;dog;Barks\nowl;Hoots;;;');
    expect(entries.map(({ word, clue }) => `${word} ${clue}`)).toEqual([
      'cat Purrs',
      'owl Hoots',
      'dog Barks',
    ]);
  });

  test('keep clues as typed, even with a stray quote, a formula or one word', async () => {
    const { entries } = await parse(
      'gato;"Miau\nrato;"Rói" tudo - até: papel\ndois;=1+1\ncão;dog\nboi',
    );
    expect(entries.map(({ clue }) => clue)).toEqual([
      '"Miau',
      '"Rói" tudo - até: papel',
      '=1+1',
      'dog',
      undefined,
    ]);
  });

  test('may be words that also head columns', async () => {
    const { entries } = await parse(
      'palavra;Unidade da língua escrita\nfrase;Tem sentido completo',
    );
    expect(entries.map(({ word }) => word)).toEqual(['palavra', 'frase']);
    const labels = await parse(
      'dica;Ajuda a adivinhar\npista;Onde o avião pousa\nresposta;Vem depois da pergunta',
    );
    expect(labels.entries.map(({ word }) => word)).toEqual(['dica', 'pista', 'resposta']);
  });
});

test.each([
  'gato\nguarda-chuva\ncadeia alimentar\npão',
  'Palavras\nGATO\nGuarda-Chuva\nCadeia  Alimentar\nPÃO\n',
  '1. gato\n2. guarda-chuva\n3. cadeia alimentar\n4. pão',
  '• gato\n• guarda-chuva\n• cadeia alimentar\n• pão',
  '- gato;\n- guarda-chuva;\n- cadeia alimentar;\n- pão.',
  '1;gato\n2;guarda-chuva\n3;cadeia alimentar\n4;pão',
  'gato,guarda-chuva,cadeia alimentar,pão',
  'gato; guarda-chuva; cadeia alimentar; pão;',
  'gato\tguarda-chuva\tcadeia alimentar\tpão',
  'gato, guarda-chuva, cadeia alimentar e pão.',
  'gato, guarda-chuva, cadeia alimentar,\npão',
  'Palavras: gato, guarda-chuva, cadeia alimentar, pão',
  '1. gato 2. guarda-chuva 3. cadeia alimentar 4. pão',
])('words without clues are read from %j', async (text) => {
  const entries = ['gato', 'guarda-chuva', 'cadeia alimentar', 'pão'].map((word) => ({ word }));
  expect(await outcome(text)).toEqual({ entries, skipped: [] });
});

test('a single line may name its subject, or part its words with spaces alone', async () => {
  const entries = ['gato', 'rato', 'boi', 'pato'].map((word) => ({ word }));
  expect(await outcome('gato rato boi pato')).toEqual({ entries, skipped: [] });
  expect(await outcome('Animais: gato, rato, boi, pato')).toEqual({
    entries,
    skipped: [{ line: 1, text: 'Animais:', reason: 'title' }],
  });
});

describe('what is left out', () => {
  test('is reported with its line and reason', async () => {
    const list = await parse(
      `palavra;dica\npão;a\n\nPAO;b\né;c\nH2O;d\n${'a'.repeat(21)};e\n;f\nsol;${'g'.repeat(201)}\nlua;${'h'.repeat(200)}`,
    );
    expect(list.entries.map(({ word }) => word)).toEqual(['pão', 'lua']);
    expect(reasons(list)).toEqual([
      [1, 'header'],
      [4, 'duplicate'],
      [5, 'too-short'],
      [6, 'not-letters'],
      [7, 'too-long'],
      [8, 'no-word'],
      [9, 'clue-too-long'],
    ]);
  });

  test('depends on the language, as Ñ is a letter in Spanish', async () => {
    expect((await parse('pena\npeña', 'es')).entries).toHaveLength(2);
    expect(reasons(await parse('pena\npeña', 'en'))).toEqual([[2, 'duplicate']]);
  });

  test.each(['\n', ', '])(
    'is listed past 500 words and counted past 5,000, parted by %j',
    async (gap) => {
      const word = (n) =>
        `w${String(n)
          .padStart(4, '0')
          .replace(/\d/g, (digit) => 'abcdefghij'[digit])}`;
      const list = await parse(Array.from({ length: 6000 }, (_, n) => word(n)).join(gap));
      expect([list.entries.length, list.skipped.length, list.moreSkipped]).toEqual([
        500, 4500, 1000,
      ]);
      expect(list.skipped[0]).toMatchObject({ text: word(500), reason: 'too-many' });
    },
  );
});
