import type source from '../pt-BR/play';
import { counted } from './grammar';

export default {
  roundLabel: 'Ronda',
  round: (round, rounds) => `Ronda ${round} de ${rounds}`,
  word: (place) => `Palabra ${place}`,
  rank: (rank) => `${rank}.º`,
  yourRank: (rank) => `Vas en el puesto ${rank}`,
  youAre: (nickname) => `Eres ${nickname}`,
  opening: (round, length) => `${round}. Escribe una palabra de ${length} letras.`,
  clue: 'Pista:',
  listen: 'Escucha y escribe la palabra.',
  ciphered: 'Cifrado César. La clave sale a mitad del tiempo.',
  cipherKey: (key) =>
    `Clave ${key}: retrocede ${counted(key, { one: 'letra', other: 'letras' })} en el alfabeto (sin la Ñ).`,
  incomplete: 'Faltan letras',
  out: 'Estás fuera, pero puedes jugar por diversión.',
  got: (word) => `✓ ¡${word}!`,
  missed: 'Esa se escapó.',
  giveUp: 'Rendirse',
  skip: 'Saltar la palabra',
  giveUpHint: 'Conservas los puntos de las letras que ya acertaste, y no hay vuelta atrás.',
  confirmGiveUp: 'Sí, me rindo',
  confirmSkip: 'Sí, saltar',
  keepTrying: 'Seguir intentando',
  opponents: 'Rivales',
  rivals: 'Rivales más cercanos',
  nearestOf: (shown, all) => `Los ${shown} más cercanos a ti, de ${all}`,
  rivalsSolved: (count, all) => `Rivales que ya acertaron: ${count} de ${all}.`,
  bestRival: (count) =>
    `El mejor rival acertó ${counted(count, { one: 'palabra', other: 'palabras' })}.`,
  othersPlaying: 'Las letras aparecen cuando todos terminen.',
  sittingOut: 'Puedes volver a jugar entre rondas.',
} satisfies typeof source;
