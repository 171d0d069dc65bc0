import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_LINE_BYTES, Sieve } from './sieve';

function sift(text: string, length: number, chunkBytes: number) {
  const [sieve, bytes, lines] = [new Sieve(length), Buffer.from(text), []];
  for (let at = 0; at < bytes.length; at += chunkBytes) {
    lines.push(...sieve.sift(bytes.subarray(at, at + chunkBytes)));
  }
  return [...lines, ...sieve.finish()];
}

it('passes the lines with that many letters, wherever the chunks are cut', () => {
  const text = fc.string({
    unit: fc.constantFrom(...'aaBçÃš \u0301-7\n\n\r,'),
    maxLength: 400,
    size: 'max',
  });
  fc.assert(
    fc.property(
      text,
      fc.integer({ min: 1, max: 4 }),
      fc.integer({ min: 1, max: 50 }),
      (text, length, chunkBytes) => {
        const lines = text.toLowerCase().split(/[\n\r,]/);
        const expected = lines.filter(
          (line) => !/[-7]/.test(line) && line.match(/\p{L}/gu)?.length === length,
        );
        expect(sift(text, length, chunkBytes)).toEqual(expected);
      },
    ),
  );
});

it.each([1, 100, 1025, 10_000])(
  'skips exactly the lines that are too long, in chunks of %i',
  (chunkBytes) => {
    const [longest, tooLong] = [
      'cabra'.padStart(MAX_LINE_BYTES),
      'corda'.padStart(MAX_LINE_BYTES + 1),
    ];
    const text = [longest, tooLong, `x${'tigre'.padStart(5_000)}`, 'livro'].join('\n');
    expect(sift(text, 5, chunkBytes)).toEqual([longest, 'livro']);
  },
);
