import type { Language, Mark } from '@letreiro/core';
import type { Refusal } from './board';

export interface Messages {
  goal: (length: number, tries: number) => string;
  marks: Record<Mark, string>;
  accentsCount: string;
  refusals: Record<Refusal, (length: number) => string>;
  won: (word: string, rows: number, tries: number) => string;
  lost: (word: string) => string;
  left: string;
}

export const MESSAGES: Record<Language, Messages> = {
  'pt-BR': {
    goal: (length, tries) => `Descubra a palavra de ${length} letras em ${tries} tentativas.`,
    accentsCount: 'Os acentos contam.',
    marks: {
      c: 'no lugar certo',
      n: 'muda o acento ou a cedilha',
      p: 'em outro lugar',
      a: 'fora da palavra',
    },
    refusals: {
      'not-letters': () => 'use somente letras.',
      'wrong-length': (length) => `a palavra precisa ter ${length} letras.`,
      'already-guessed': () => 'você já tentou essa palavra.',
      'not-a-word': () => 'essa palavra não está na lista.',
    },
    won: (word, rows, tries) => `Você acertou! ${word} em ${rows}/${tries}.`,
    lost: (word) => `Não foi desta vez. A palavra era ${word}.`,
    left: 'Jogo interrompido.',
  },
  en: {
    goal: (length, tries) => `Find the ${length}-letter word in ${tries} tries.`,
    accentsCount: 'Accents count.',
    marks: { c: 'right place', n: 'the accent differs', p: 'another place', a: 'not in the word' },
    refusals: {
      'not-letters': () => 'use letters only.',
      'wrong-length': (length) => `the word must have ${length} letters.`,
      'already-guessed': () => 'you have already tried that word.',
      'not-a-word': () => 'that word is not in the list.',
    },
    won: (word, rows, tries) => `You got it! ${word} in ${rows}/${tries}.`,
    lost: (word) => `Not this time. The word was ${word}.`,
    left: 'Game left unfinished.',
  },
  es: {
    goal: (length, tries) => `Descubre la palabra de ${length} letras en ${tries} intentos.`,
    accentsCount: 'Las tildes cuentan.',
    marks: {
      c: 'en su lugar',
      n: 'cambia la tilde',
      p: 'en otro lugar',
      a: 'no está en la palabra',
    },
    refusals: {
      'not-letters': () => 'usa solo letras.',
      'wrong-length': (length) => `la palabra debe tener ${length} letras.`,
      'already-guessed': () => 'ya probaste esa palabra.',
      'not-a-word': () => 'esa palabra no está en la lista.',
    },
    won: (word, rows, tries) => `¡Acertaste! ${word} en ${rows}/${tries}.`,
    lost: (word) => `Esta vez no. La palabra era ${word}.`,
    left: 'Partida interrumpida.',
  },
};
