import type source from '../pt-BR/commentary';
import { counted } from './grammar';

export default {
  'first-try': () => '¡acertó a la primera!',
  'first-to-solve': (tries) => `acertó antes que nadie, en ${tries} intentos`,
  'solved-on-last-try': () => '¡acertó en el último intento!',
  solved: (tries) => `acertó en ${tries} intentos`,
  'words-solved': (words) => `ya lleva ${counted(words, { one: 'palabra', other: 'palabras' })}`,
  'boards-solved': (boards) =>
    `ya resolvió ${counted(boards, { one: 'tablero', other: 'tableros' })}`,
  'one-missing-last-try': () => 'falta una letra, último intento',
  'one-missing': () => 'falta solo una letra',
  'all-letters': () => 'tiene todas las letras, falta el orden',
  'all-placed': () => 'ya encontró el sitio de cada letra',
  'strong-start': (letters) => `encontró ${letters} letras de entrada`,
  'letters-placed': (letters) =>
    `ya tiene ${counted(letters, { one: 'letra', other: 'letras' })} en su sitio`,
  'letters-found': (letters) => `ya encontró ${letters} letras`,
  'takes-lead': (words) =>
    `toma la delantera, con ${counted(words, { one: 'palabra', other: 'palabras' })}`,
  'takes-match-lead': (points) => `toma la delantera, con ${points} puntos`,
  leads: (points) => `va delante, con ${points} puntos`,
} satisfies typeof source;
