import type source from '../pt-BR/history';
import { counted } from './grammar';

export default {
  title: 'Mis salas',
  intro:
    'Las salas creadas en este navegador. Marca dos o más para compararlas palabra por palabra.',
  create: 'Nueva clase',
  empty: 'No hay salas en este navegador',
  emptyAdvice: 'Las salas que crees aquí aparecen en esta lista, con sus informes.',
  older: 'Mostrar salas anteriores',
  unnamedClass: 'Clase sin nombre',
  withFriends: 'Sala de amigos',
  players: (count) => counted(count, { one: 'jugador', other: 'jugadores' }),
  words: (count) => counted(count, { one: 'palabra', other: 'palabras' }),
  open: 'en curso',
  expired: 'La sala caducó o se borró, y su informe ya no existe.',
  report: 'Informe',
  enter: 'Abrir sala',
  repeat: 'Repetir con otra clase',
  deleted: 'Sala borrada.',
  compare: (name) => `Comparar ${name}`,
  seeComparison: (count) => `Ver la comparación de ${count} salas`,
  comparison: 'Comparación',
  matchOf: (name) => `Partida de ${name}`,
  word: 'Palabra',
  allWords: 'Todas las palabras',
  notPlayed: 'no jugó',
  nobody: 'nadie acertó',
  meanGuesses: (mean) => `${mean} intentos en promedio`,
} satisfies typeof source;
