import type source from '../pt-BR/crowd';
import { number } from './grammar';

export default {
  crowd: 'El público',
  question: '¿Quién gana la ronda?',
  pickHint: 'Elige antes de que alguien acierte la palabra.',
  sprintHint: 'Elige antes de la mitad del tiempo.',
  picked: (name) => `Tu pronóstico: ${name}.`,
  closed: 'Los pronósticos de esta ronda ya se cerraron.',
  soon: 'Cuando empiece la partida, elige quién gana cada ronda.',
  right: (name) => `Acertaste: ¡ganó ${name}!`,
  wrong: (name) => `${name} no ganó esta vez.`,
  score: (right, made) => `Tus aciertos: ${right} de ${made}`,
  picks: (count) => `Pronósticos: ${number(count)}`,
  everyone: 'Todos los jugadores',
  choose: 'Elegir…',
  favourites: (count) => `Pronósticos del público (${number(count)})`,
} satisfies typeof source;
