import type source from '../pt-BR/ranking';
import { counted, number, plural } from './grammar';

export default {
  solved: (count) => counted(count, { one: 'palabra', other: 'palabras' }),
  lasted: 'hasta el final',
  outIn: (round) => `fuera en la ronda ${round}`,
  tieBreak: (figures) => `desempate: ${figures.join(', ')}`,
  guesses: (count) => counted(count, { one: 'intento', other: 'intentos' }),
  timeMs: (ms) => `${number(ms / 1000)} s`,
  left: 'salió de la sala',
  winningTeams: (count) => plural(count, { one: 'Equipo campeón', other: 'Equipos campeones' }),
  yourTeamWon: '¡Tu equipo ganó!',
  teamWon: (name) => `¡Ganó el equipo ${name}!`,
  teamsTied: '¡Empate entre equipos!',
  interrupted: 'Ronda interrumpida',
  interruptedHint: 'Una ronda interrumpida solo cuenta para quienes ya habían terminado.',
} satisfies typeof source;
