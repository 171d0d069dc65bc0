import { readFileSync } from 'node:fs';
import { builtInWords, loadWords } from '@letreiro/dictionary';
import { describe, expect, it } from 'vitest';
import { play } from '../src/play/play';
import { setPuzzle } from '../src/play/puzzle';
import { fakeTerminal, sample } from './fake-terminal';

async function played(options, guesses: string[], settings = {}) {
  const terminal = fakeTerminal(guesses, settings);
  await play({ language: 'pt-BR', ...options }, terminal);
  return terminal.output.text;
}
const puzzleOf = (options) => setPuzzle({ language: 'pt-BR', ...options }, fakeTerminal());
const SIX = ['corda', 'tigre', 'livro', 'nuvem', 'praia', 'amigo'];

describe('a game', () => {
  it('shows marks by shape on tiles and keyboard, with no escape code in a pipe', async () => {
    const text = await played({ word: 'CABRA' }, ['corda', 'Cabra']);
    expect(text).toContain('1/6  [C]  O  (R)  D  [A]');
    expect(text).toContain(' Q  W  E (R) T  Y  U  I  ·  P ');
    expect(text).toContain('Você acertou! CABRA em 2/6.');
    expect(text).not.toContain('\x1b');
  });

  it('tells the word after six rows, and not before', async () => {
    expect(await played({ word: 'avião' }, [...SIX, 'aviao'])).toContain('A palavra era AVIÃO.');
    expect(await played({ word: 'avião' }, SIX.slice(1))).not.toMatch(/avião/i);
  });

  it('refuses unknown, misfit and repeated words at no cost', async () => {
    const text = await played({ word: 'cabra' }, [
      'xxxxx',
      'casa',
      'cas4s',
      '',
      'corda',
      'CORDA',
      'cabra',
    ]);
    expect(text).toContain('xxxxx: essa palavra não está na lista.');
    expect(text).toContain('casa: a palavra precisa ter 5 letras.');
    expect(text).toContain('cas4s: use somente letras.');
    expect(text).toContain('CORDA: você já tentou essa palavra.');
    expect(text).toContain('em 2/6');
  });

  it("spells a guess as the dictionary does, and the winning one as the answer's", async () => {
    const text = await played({ word: 'sábia' }, ['aviao', 'sabia']);
    expect(text).toContain('(Ã)');
    expect(text).toContain('[S] [Á] [B] [I] [A]');
  });

  it('prints a refused guess as text', async () => {
    expect(await played({ word: 'cabra' }, ['\x1b[2Jab'])).toContain('\uFFFD[2Jab: use');
  });

  it('speaks the language of its words, with its keyboard', async () => {
    expect(await played({ language: 'en', word: 'crane' }, ['crane'])).toContain('You got it!');
    const text = await played({ language: 'es', word: 'sueño' }, ['señal', 'sueño']);
    expect(text).toContain(' K  · (Ñ)');
    expect(text).toContain('¡Acertaste! SUEÑO en 2/6.');
  });

  it('plays the lines that were pasted before the input ended, and asks for no more', async () => {
    const text = await played({ word: 'cabra' }, ['corda\ntermo\x0d\x04'], { interactive: true });
    const lastFrame = text.split('\x1b[H').at(-1);
    expect(lastFrame).toContain('T   E  (R)');
    expect(lastFrame).not.toContain('›');
  });

  it('redraws the whole board for a person', async () => {
    const text = await played({ word: 'cabra' }, ['corda', 'cabra'], { interactive: true });
    const lastFrame = text.split('\x1b[H').at(-1);
    expect(lastFrame).toMatch(/\[C\] {2}O .*\n.*\[C\] \[A\] \[B\].*\n( +_){5}/);
  });
});

describe('the answer', () => {
  it('comes from the built-in answers', async () => {
    const { answer } = await puzzleOf({ length: 6 });
    expect(builtInWords('pt-BR', 6).answers.get(answer.key)).toBe(answer.spelling);
  });

  it.each([10, 20])('can be any word of the sample of %i, and no other', async (count) => {
    const words = readFileSync(sample(count), 'utf8').trim().split('\n');
    expect(words).toHaveLength(count);
    const drawn = new Set();
    for (let draws = 0; draws < 2_000 && drawn.size < count; draws++) {
      drawn.add((await puzzleOf({ words: sample(count) })).answer.spelling);
    }
    expect([...drawn].sort()).toEqual(words.sort());
  });

  it.each([-1, 0, 7, 1_000])('at position %i is that of sortearPalavra', async (position) => {
    const word = (await loadWords(sample(20))).sortearPalavra(position);
    expect(await played({ words: sample(20), position }, [word])).toContain('em 1/6');
    const { answer } = await puzzleOf({ position });
    expect(answer.spelling).toBe(builtInWords('pt-BR', 5).answers.sortearPalavra(position));
  });

  it('may be a word that the dictionary lacks', async () => {
    expect(await played({ word: 'zzyzx' }, ['zzyzx'])).toContain('em 1/6');
  });

  it.each([
    [{ word: 'c4bra' }, /letters and nothing else/],
    [{ word: '' }, /letters and nothing else/],
    [{ word: 'paralelepípedo' }, /1 to 12 letters/],
    [{ word: 'cabra', length: 6 }, /has 5 letters/],
    [{ length: 3 }, /4 to 8 letters/],
    [{ only: true }, /needs a file/],
  ])('cannot be set by %j', async (options, cause) => {
    await expect(puzzleOf(options)).rejects.toThrow(cause);
  });
});

it.each([
  [{}, ['nuvem', 'house']],
  [{ only: true }, ['nuvem']],
  [{ anyGuess: true }, ['nuvem', 'house', 'xxxxx']],
])('with a file and %j, the valid guesses are %j', async (options, valid) => {
  const { spell } = await puzzleOf({ language: 'en', words: sample(10), ...options });
  expect(['nuvem', 'house', 'xxxxx'].filter(spell)).toEqual(valid);
});

it('accepts any letters at a length with no dictionary', async () => {
  expect(await played({ word: 'sol' }, ['xyz', 'sol'])).toContain('em 2/6');
});
