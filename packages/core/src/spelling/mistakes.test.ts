import { expect, test } from 'vitest';
import { mistakesIn } from './mistakes';

const kinds = (language, guess, answer, { accents = 'count', isWord = false } = {}) =>
  mistakesIn(guess, answer, { language, accents }, isWord).join(' ');

test.each([
  ['maca', 'maçã', 'cedilla missing-accent'],
  ['vovó', 'vovô', 'wrong-accent'],
  ['ítem', 'item', 'extra-accent'],
  ['excesão', 'exceção', 'ç/ss/s'],
  ['esceção', 'exceção', 'ç/ss/s'],
  ['excessã', 'exceção', 'ç/ss/s'],
  ['sebola', 'cebola', 'ç/ss/s'],
  ['caza', 'casa', 's/z/x'],
  ['chicar', 'xícara', 'x/ch missing-accent'],
  ['xuvaa', 'chuva', 'x/ch'],
  ['jirafa', 'girafa', 'g/j'],
  ['canpo', 'campo', 'm/n'],
  ['aneu', 'anel', 'l/u'],
  ['omemm', 'homem', 'silent-letter'],
  ['paodelo', 'pão de ló', 'missing-accent'],
  ['iorgute', 'iogurte', 'other'],
  ['maçã', 'maçã', ''],
  ['porta', 'campo', ''],
])('in Portuguese, %s for %s is: %s', (guess, answer, expected) => {
  expect(kinds('pt-BR', guess, answer)).toBe(expected);
});

test.each([
  ['es', 'baca', 'vaca', 'b/v'],
  ['es', 'sapato', 'zapato', 'c/s/z'],
  ['es', 'nino', 'niño', 'n/ñ'],
  ['es', 'yavee', 'llave', 'll/y'],
  ['en', 'recieve', 'receive', 'ie/ei'],
  ['en', 'neccesary', 'necessary', 'double-letter'],
  ['en', 'fotoo', 'photo', 'f/ph'],
])('in %s, %s for %s is: %s', (language, guess, answer, expected) => {
  expect(kinds(language, guess, answer)).toBe(expected);
});

test('a real word is a mistake only where it sounds like the answer', () => {
  const real = (guess, answer) => kinds('pt-BR', guess, answer, { isWord: true });
  expect(real('cozer', 'coser')).toBe('s/z/x');
  for (const other of ['jato', 'pato', 'galo']) expect(real(other, 'gato')).toBe('');
  expect(real('mata', 'nata')).toBe('');
});

test('where accents are ignored, their lack is no mistake', () => {
  const plain = (guess, answer) => kinds('pt-BR', guess, answer, { accents: 'ignored' });
  expect(plain('maca', 'maçã')).toBe('');
  expect(plain('excesao', 'exceção')).toBe('ç/ss/s');
  expect(plain('pacadoo', 'passado')).toBe('ç/ss/s');
});
