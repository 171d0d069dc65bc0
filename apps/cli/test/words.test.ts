import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtInWords } from '@letreiro/dictionary';
import iconv from 'iconv-lite';
import { afterAll, describe, expect, it } from 'vitest';
import { Failure } from '../src/failure';
import { has, list, near, stats } from '../src/words/queries';
import { fakeTerminal, Recording, sample } from './fake-terminal';

const folder = mkdtempSync(join(tmpdir(), 'letreiro-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

let files = 0;
function save(content: string | Buffer) {
  const path = join(folder, `${files++}.txt`);
  writeFileSync(path, content);
  return path;
}

async function run(query, options, ...args) {
  const terminal = fakeTerminal();
  await query(...args, { language: 'pt-BR', ...options }, terminal);
  return terminal.output.text;
}

const CLEAN = readFileSync(sample(10), 'utf8');
const LISTED = 'avião\ncabra\ncorda\nforça\nlimão\nlivro\nnuvem\npraia\nsabiá\ntigre\n';

describe('a file as people save it', () => {
  it.each(
    Object.entries({
      clean: CLEAN,
      'with a byte order mark': `\uFEFF${CLEAN}`,
      'in Windows-1252': iconv.encode(CLEAN, 'windows-1252'),
      'in UTF-16 LE': iconv.encode(CLEAN, 'utf-16le', { addBOM: true }),
      'in UTF-16 BE': iconv.encode(CLEAN, 'utf-16be', { addBOM: true }),
      'in UTF-16 with no byte order mark': iconv.encode(CLEAN, 'utf-16le'),
      'with CRLF': CLEAN.replaceAll('\n', '\r\n'),
      'with CR': CLEAN.replaceAll('\n', '\r'),
      'in upper case': CLEAN.toUpperCase(),
      'with decomposed accents': CLEAN.normalize('NFD'),
      'with blank lines and stray spaces': CLEAN.replaceAll('\n', ' \t\n\n \u00a0'),
      'with no last newline': CLEAN.trim(),
      'on one line with commas': CLEAN.replaceAll('\n', ', '),
      'from a spreadsheet': CLEAN.replace(/.+/g, '"$&";;'),
      'under a title': `Palavras da semana\n\n${CLEAN}`,
      'in UTF-8 with a late first accent': 'casa\n'.repeat(100_000) + CLEAN,
      'in Windows-1252 with a late first accent': iconv.encode(
        'casa\n'.repeat(100_000) + CLEAN,
        'windows-1252',
      ),
      'in Windows-1252, in capitals, with no last newline': iconv.encode(
        CLEAN.toUpperCase().trim(),
        'windows-1252',
      ),
    }),
  )('gives the same words in the same slots: %s', async (_, content) => {
    const file = save(content);
    expect(await run(list, { file })).toBe(LISTED);
    const trace = (file: string) => run(has, { file, trace: true }, 'sabia');
    expect(await trace(file)).toBe(await trace(sample(10)));
  });

  it.each(['utf-8', 'windows-1252'])(
    'keeps an only accent that is the last byte or is cut by a chunk: %s',
    async (encoding) => {
      for (const padding of [0, 65_531]) {
        const file = save(iconv.encode(`${'\n'.repeat(padding)}sabiá`, encoding));
        expect(await run(list, { file })).toBe('sabiá\n');
      }
    },
  );

  it.each([
    [/does not exist/, () => join(folder, 'nowhere')],
    [/is a folder/, () => folder],
    [/is empty/, () => save('')],
    [/is a binary file/, () => save(Buffer.from(Array.from({ length: 999 }, (_, n) => n * 7)))],
    [/is a binary file/, () => save(Buffer.from('PK\x03\x04\x14\0\0\0\ncabra\n'))],
    [/no word of 5 letters/, () => save('casa\nescola\n')],
    [
      /limit of 256 MB/,
      () => {
        const path = save('cabra');
        truncateSync(path, 2 ** 28 + 1);
        return path;
      },
    ],
  ])('is refused with the cause %s', async (cause, make) => {
    const error = await run(list, { file: make() }).catch((error) => error);
    expect(error).toBeInstanceOf(Failure);
    expect(error.message).toMatch(cause);
  });

  it('shows progress only when it is large, apart from the words', async () => {
    const shown = async (file: string) => {
      const terminal = fakeTerminal([], { status: new Recording() });
      await list({ language: 'pt-BR', file }, terminal);
      expect(terminal.output.text).toBe(LISTED);
      return terminal.status.text;
    };
    expect(await shown(sample(10))).toBe('');
    expect(await shown(save(CLEAN.repeat(50_000)))).toMatch(/░ \d\d%.*█ 100%/s);
  });
});

describe('queries', () => {
  it('list the built-in answers of a language and length', async () => {
    const words = (await run(list, { language: 'en', length: 4, answers: true }))
      .trim()
      .split('\n');
    expect(words).toEqual([...builtInWords('en', 4).answers].map(([, word]) => word).sort());
  });

  it('list Ñ between N and O', async () => {
    const file = save('ozono\nñandú\nnuevo\n');
    expect(await run(list, { language: 'es', file })).toBe('nuevo\nñandú\nozono\n');
  });

  it('say whether a word is there, and suggest its length', async () => {
    expect(await run(has, {}, 'AVIAO')).toBe('yes: avião\n');
    expect(await run(has, {}, 'xxxxx')).toBe('no: xxxxx is not in the list\n');
    expect(await run(has, {}, 'gato')).toContain('try --length 4');
  });

  it('trace a word to the slot where `near` finds it', async () => {
    const file = sample(20);
    const trace = await run(has, { file, trace: true }, 'orgao');
    const slot = Number(/slot (\d+), órgão \(found\)/.exec(trace)[1]);
    expect(await run(near, { file }, slot)).toBe('órgão\n');
  });

  it('measure the table, with every word in the histogram', async () => {
    const text = await run(stats, { file: sample(20) });
    expect(text).toMatch(
      /size +20 words\ncapacity +32 slots\nload factor +0.625\nmemory +256 bytes/,
    );
    const bars = [...text.matchAll(/^ +\d+ +(\d+) +█+$/gm)];
    expect(bars.reduce((sum, [, words]) => sum + Number(words), 0)).toBe(20);
  });
});
