import { counted, defineMessages } from '../platform/messages';

/** What follows a player's name. */
export const remarkMessages = defineMessages({
  'pt-BR': {
    'first-try': () => 'acertou de primeira!',
    'first-to-solve': (tries: number) => `acertou antes de todo mundo, em ${tries} tentativas`,
    'solved-on-last-try': () => 'acertou na última tentativa!',
    solved: (tries: number) => `acertou em ${tries} tentativas`,
    'words-solved': (words: number) => `já acertou ${counted(words, 'palavra', 'palavras')}`,
    'boards-solved': (boards: number) => `já fechou ${counted(boards, 'tabuleiro', 'tabuleiros')}`,
    'one-missing-last-try': () => 'falta uma letra, última tentativa',
    'one-missing': () => 'falta só uma letra',
    'all-letters': () => 'tem todas as letras, falta a ordem',
    'strong-start': (letters: number) => `achou ${letters} letras logo de cara`,
    'takes-lead': (words: number) =>
      `assume a liderança, com ${counted(words, 'palavra', 'palavras')}`,
  },
  en: {
    'first-try': () => 'got it on the first try!',
    'first-to-solve': (tries) => `first to solve it, in ${tries} tries`,
    'solved-on-last-try': () => 'got it on the last try!',
    solved: (tries) => `solved it in ${tries} tries`,
    'words-solved': (words) => `${counted(words, 'word', 'words')} solved`,
    'boards-solved': (boards) => `${counted(boards, 'board', 'boards')} solved`,
    'one-missing-last-try': () => 'one letter missing, last try',
    'one-missing': () => 'just one letter missing',
    'all-letters': () => 'has every letter, and needs the order',
    'strong-start': (letters) => `found ${letters} letters straight away`,
    'takes-lead': (words) => `takes the lead with ${counted(words, 'word', 'words')}`,
  },
  es: {
    'first-try': () => '¡acertó a la primera!',
    'first-to-solve': (tries) => `acertó antes que nadie, en ${tries} intentos`,
    'solved-on-last-try': () => '¡acertó en el último intento!',
    solved: (tries) => `acertó en ${tries} intentos`,
    'words-solved': (words) => `ya lleva ${counted(words, 'palabra', 'palabras')}`,
    'boards-solved': (boards) => `ya resolvió ${counted(boards, 'tablero', 'tableros')}`,
    'one-missing-last-try': () => 'falta una letra, último intento',
    'one-missing': () => 'falta solo una letra',
    'all-letters': () => 'tiene todas las letras, falta el orden',
    'strong-start': (letters) => `encontró ${letters} letras de entrada`,
    'takes-lead': (words) => `toma la delantera, con ${counted(words, 'palabra', 'palabras')}`,
  },
});
