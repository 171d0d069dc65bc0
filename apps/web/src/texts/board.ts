import { counted, defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': {
    marks: { c: 'no lugar certo', p: 'em outro lugar', a: 'fora da palavra' },
    board: 'Seu tabuleiro',
    boardNumber: (number: number) => `Tabuleiro ${number}`,
    row: (number: number) => `Tentativa ${number}`,
    tile: (number: number, letter: string) => `Letra ${number}: ${letter || 'vazia'}`,
    sending: (word: string) => `Enviando ${word}`,
    solved: (rows: number) => `Acertou em ${counted(rows, 'tentativa', 'tentativas')}`,
    progress: (rows: number, found: number, length: number) =>
      `${counted(rows, 'tentativa', 'tentativas')}, ${found} de ${length} letras no lugar`,
  },
  en: {
    marks: { c: 'correct', p: 'elsewhere', a: 'absent' },
    board: 'Your board',
    boardNumber: (number) => `Board ${number}`,
    row: (number) => `Guess ${number}`,
    tile: (number, letter) => `Letter ${number}: ${letter || 'empty'}`,
    sending: (word) => `Sending ${word}`,
    solved: (rows) => `Solved in ${counted(rows, 'guess', 'guesses')}`,
    progress: (rows, found, length) =>
      `${counted(rows, 'guess', 'guesses')}, ${found} of ${length} letters in place`,
  },
  es: {
    marks: { c: 'en su lugar', p: 'en otro lugar', a: 'no está' },
    board: 'Tu tablero',
    boardNumber: (number) => `Tablero ${number}`,
    row: (number) => `Intento ${number}`,
    tile: (number, letter) => `Letra ${number}: ${letter || 'vacía'}`,
    sending: (word) => `Enviando ${word}`,
    solved: (rows) => `Acertó en ${counted(rows, 'intento', 'intentos')}`,
    progress: (rows, found, length) =>
      `${counted(rows, 'intento', 'intentos')}, ${found} de ${length} letras en su lugar`,
  },
});
