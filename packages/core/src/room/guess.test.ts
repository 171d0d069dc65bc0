import { expect, test } from 'vitest';
import { match, WORDS } from '../../test/table';

test.each([
  ['cxxra', { code: 'not-a-word' }],
  ['c0rda', { code: 'not-a-word' }],
  ['cor', { code: 'wrong-length', length: 5 }],
  ['', { code: 'wrong-length', length: 5 }],
  ['CABRA', { code: 'already-guessed' }],
  ['porta', { code: 'breaks-hint', hint: { rule: 'stays', letter: 'c', position: 0 } }],
])('%j is refused and costs no try', (word, error) => {
  const [table, ana] = match({ words: ['corda'], strictness: 'hard' }, 'Ana');
  expect(table.guess(ana, 'cabra', word)).toEqual({ ok: false, error });
  expect(table.guess(ana, 'carta').row).toBe(1);
});

test('a guess shows the dictionary’s spelling, and only a win the answer’s', () => {
  const [table, ana] = match({ words: ['sabiá', 'açaís'] }, 'Ana');
  expect(table.guess(ana, 'SALAO').word).toBe('salão');
  expect(table.guess(ana, 'acais').word).toBe('acais');
  expect(table.guess(ana, 'sabia').word).toBe('sabiá');
});

test('a term’s gaps are shown, and neither typed nor counted', () => {
  const [table, ana] = match({ words: ['Cadeia alimentar'] }, 'Ana');
  expect(table.view(ana).me.play.prompt).toMatchObject({
    length: 15,
    gaps: [{ before: 6, mark: ' ' }],
  });
  expect(table.guess(ana, 'x'.repeat(15)).ok).toBe(true);
  expect(table.guess(ana, 'cadeiaalimentar').word).toBe('cadeia alimentar');
});

test('a classroom with a list takes any letters, unless the teacher says otherwise', () => {
  const [free, ana] = match({ kind: 'classroom', words: ['corda'] }, 'Ana');
  expect(free.guess(ana, 'cxxra').ok).toBe(true);
  const [checked, bia] = match({ kind: 'classroom', words: ['corda'], anyGuess: false }, 'Bia');
  expect(checked.guess(bia, 'drone').error.code).toBe('not-a-word');
  checked.host('accept-word', { word: 'Drone' });
  expect(checked.guess(bia, 'drone').ok).toBe(true);
});

test('at most ten refused spellings are kept per seat and round', () => {
  const [table, ana] = match({ words: ['corda'] }, 'Ana');
  table.guess(ana, ...[...'aabcdefghijklm'].map((letter) => letter.repeat(5)));
  expect(table.log.filter(({ event }) => event.type === 'guess-refused')).toHaveLength(10);
});

test('a rude guess is valid, but masked for everyone else', () => {
  const [table, ana] = match({ words: ['corda'] }, 'Ana');
  table.guess(ana, 'bosta', 'corda');
  expect(table.player(ana).words).toEqual([null, 'corda']);
  expect(table.view(ana).me.play.rows[0].word).toBe('bosta');
});

test('a late guess for an earlier round does not hit the next', () => {
  const [table, ana] = match({ words: ['corda', 'cabra'] }, 'Ana');
  table.guess(ana, 'corda');
  table.wait(15);
  expect(table.send(ana, 'guess', { round: 1, word: 'termo' }).error.code).toBe('round-closed');
});

test('a solved board gets no more marks, and two boards allow seven tries', () => {
  const [table, ana, bia] = match(
    { words: ['corda', 'cabra'], boards: 2, roundSeconds: null },
    'Ana',
    'Bia',
  );
  expect(table.guess(ana, 'cabra').marks).toEqual(['caapc', 'ccccc']);
  expect(table.guess(ana, 'termo').marks).toEqual(['aacap', '']);
  table.guess(ana, 'corda');
  expect(table.player(ana).result).toMatchObject({ solved: true, points: 200 + 400 });
  table.guess(bia, ...WORDS.slice(1, 8));
  expect(table.player(bia).result).toMatchObject({ solved: false, guesses: 7, points: 100 + 40 });
});

test('fewer guesses beat any speed', () => {
  const [table, quick, careful] = match({ words: ['corda'] }, 'Ana', 'Bia');
  table.guess(quick, 'cabra', 'corda');
  table.wait(179.9);
  table.guess(careful, 'corda');
  expect([quick, careful].map((seat) => table.player(seat).score.points)).toEqual([599, 600]);
});

test('a refusal in hard mode does not tell whether a word is on the list', () => {
  const [table, ana] = match({ words: ['corda', 'zigzu'], strictness: 'hard' }, 'Ana');
  table.guess(ana, 'cabra');
  expect(table.guess(ana, 'zigzu').error.code).toBe('breaks-hint');
  expect(table.guess(ana, 'zigzo')).toEqual(table.guess(ana, 'zigzu'));
});
