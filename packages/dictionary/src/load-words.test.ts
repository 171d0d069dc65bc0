import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { afterAll, expect, it } from 'vitest';
import { loadWords } from './load-words';
import { MAX_FILE_BYTES } from './word-file';

const folder = mkdtempSync(join(tmpdir(), 'letreiro-words-'));
afterAll(() => rmSync(folder, { recursive: true }));

let files = 0;
function save(content: string | Buffer) {
  const path = join(folder, `${files++}.txt`);
  writeFileSync(path, content);
  return path;
}
const spellings = (table) => [...table].map(([, spelling]) => spelling).sort();

it('keeps the words of five letters unless told another length', async () => {
  const path = save(
    'casa\navião\nações\nescola\namá-lo\nde-lo\na bc\nab cde\ncas4s\ncabra\ncabra\n',
  );
  expect(spellings(await loadWords(path))).toEqual(['avião', 'ações', 'cabra']);
  expect(spellings(await loadWords(path, { length: 6 }))).toEqual(['escola']);
});

it('always gives a file the same slots', async () => {
  const table = await loadWords(save('cabra\ncorda\navião\n'));
  expect([...table].map(([key]) => [key, table.trace(key).at(-1).slot])).toMatchInlineSnapshot(`
    [
      [
        "cabra",
        3,
      ],
      [
        "aviao",
        5,
      ],
      [
        "corda",
        10,
      ],
    ]
  `);
});

it.each(['utf-8', 'windows-1252', 'utf-16', 'utf-16be'])(
  'streams a million lines of %s, with progress',
  async (encoding) => {
    const word = (n: number) =>
      `ç${[...n.toString(16).padStart(4, '0')].map((digit) => 'abdefghijklmnopq'[parseInt(digit, 16)]).join('')}`;
    const lines = Array.from({ length: 1_000_000 }, (_, n) =>
      n % 20 === 0 ? word(n / 20) : 'pão',
    );
    const bytes = iconv.encode(lines.join('\n'), encoding);
    const progress = [];
    const table = await loadWords(save(bytes), {
      encoding,
      onProgress: (...seen) => progress.push(seen),
    });
    expect(table.size).toBe(50_000);
    expect(lines.filter((line) => line !== 'pão' && table.get(line) !== line)).toEqual([]);
    expect(progress.length).toBeGreaterThan(10);
    expect(progress.at(-1)).toEqual([bytes.length, bytes.length]);
  },
);

it.each([
  ['missing', () => join(folder, 'nowhere.txt')],
  ['folder', () => folder],
  ['empty', () => save('')],
  ['binary', () => save(Buffer.from('cabra\n\0\x01\x02'))],
  ['no-words', () => save('casa\n\nescola\n')],
])('refuses a file with the code %s', async (code, make) => {
  const path = make();
  await expect(loadWords(path)).rejects.toMatchObject({ name: 'WordFileError', code, path });
});

it('refuses a file past the limit without reading it', async () => {
  const path = save('cabra\n');
  truncateSync(path, MAX_FILE_BYTES + 1);
  await expect(loadWords(path)).rejects.toMatchObject({ code: 'too-large' });
});

it('names an encoding that does not exist', async () => {
  await expect(loadWords(save('cabra'), { encoding: 'klingon' })).rejects.toThrow(/named klingon/);
});
