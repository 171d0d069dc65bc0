import type source from '../pt-BR/story';
import { counted, number } from './grammar';

const words = (count: number) => counted(count, { one: 'palabra', other: 'palabras' });

export default {
  title: 'Cómo fue la ronda',
  legend: 'Junto a cada intento: cuántas palabras aún encajaban',
  left: (counts) => `Palabras que aún encajaban tras cada intento: ${counts}`,
  roundWinner: 'Ganó la ronda',
  gained: (points) => `+${number(points)} puntos`,
  best: 'Mejor intento',
  luckiest: 'Intento con más suerte',
  cut: (before, after) => `de ${words(before)} a ${number(after)}`,
  hit: (before) => `acertó entre ${words(before)}`,
  won: (name) => `¡Victoria de ${name}!`,
  tie: '¡Empate en el primer puesto!',
  bestTeams: 'Mejores equipos',
  bestPlayers: 'Mejores jugadores',
  lead: 'La lucha por el liderato',
  round: (round) => `Ronda ${round}`,
  shortRound: (round) => `R${round}`,
  place: (rank) => `${rank}.º`,
  awards: 'Premios',
  awardsHint: 'Primero para quienes quedaron fuera del podio',
  awardNames: {
    comeback: 'Mayor remontada',
    sharpest: 'Mejor puntería',
    luckiest: 'Más suerte',
    improved: 'Mayor progreso',
    quickest: 'Relámpago',
  },
  awardFigures: {
    comeback: (places) => `subió ${places} puestos`,
    sharpest: (skill) => `habilidad ${skill} de 100`,
    luckiest: (luck) => `suerte ${luck} de 100`,
    improved: (points) => `+${number(points)} puntos por palabra`,
    quickest: (seconds) => `acertó en ${number(seconds)} s`,
  },
  replays: 'Partidas de esta sala',
  replay: (match) => `Volver a ver la partida ${match}`,
} satisfies typeof source;
