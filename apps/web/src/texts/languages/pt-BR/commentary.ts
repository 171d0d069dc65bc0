import { counted } from './grammar';

export default {
  'first-try': () => 'acertou de primeira!',
  'first-to-solve': (tries: number) => `acertou antes de todo mundo, em ${tries} tentativas`,
  'solved-on-last-try': () => 'acertou na última tentativa!',
  solved: (tries: number) => `acertou em ${tries} tentativas`,
  'words-solved': (words: number) =>
    `já acertou ${counted(words, { one: 'palavra', other: 'palavras' })}`,
  'boards-solved': (boards: number) =>
    `já fechou ${counted(boards, { one: 'tabuleiro', other: 'tabuleiros' })}`,
  'one-missing-last-try': () => 'falta uma letra, última tentativa',
  'one-missing': () => 'falta só uma letra',
  'all-letters': () => 'tem todas as letras, falta a ordem',
  'all-placed': () => 'já achou o lugar de cada letra',
  'strong-start': (letters: number) => `achou ${letters} letras logo de cara`,
  'letters-placed': (letters: number) =>
    `já tem ${counted(letters, { one: 'letra', other: 'letras' })} no lugar`,
  'letters-found': (letters: number) => `já achou ${letters} letras`,
  'takes-lead': (words: number) =>
    `assume a liderança, com ${counted(words, { one: 'palavra', other: 'palavras' })}`,
  'takes-match-lead': (points: number) => `assume a liderança, com ${points} pontos`,
  leads: (points: number) => `está na frente, com ${points} pontos`,
};
