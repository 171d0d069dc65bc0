import type source from '../pt-BR/own-pace';
import { counted } from './grammar';

const words = (count: number) => counted(count, { one: 'palabra', other: 'palabras' });

export default {
  homework: 'Tarea',
  word: (number, of) => `Palabra ${number} de ${of}`,
  homeworkRules: (count) =>
    `${words(count)}, a tu ritmo. Puedes parar y seguir después, incluso en medio de una palabra.`,
  challengeRules: (count) =>
    `${words(count)}. Quienes jugaron antes aparecen junto a tu tablero, en el tiempo que tardaron.`,
  closes: (when) => `Cierra el ${when}.`,
  closed: 'El plazo terminó.',
  start: 'Empezar',
  next: 'Siguiente palabra',
  mayStop: 'Puedes parar aquí: lo que hiciste ya está guardado.',
  solvedIn: (guesses) => `Acertaste en ${guesses}`,
  missed: 'No acertaste',
  missedTitle: 'Esta vez no',
  toldAtClosing: 'Vuelve cuando cierre la tarea para ver las palabras que no acertaste.',
  total: (solved, of) => `Acertaste ${solved} de ${of}`,
  handedIn: 'Tarea entregada.',
  notPlayed: 'No jugaste a tiempo',
  yourWords: 'Tus palabras',
  notStarted: 'no empezó',
  finished: (solved, of) => `acertó ${solved} de ${of}`,
  at: (number) => `en la palabra ${number}`,
  share: 'Compartir',
} satisfies typeof source;
