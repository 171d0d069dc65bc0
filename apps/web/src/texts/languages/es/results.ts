import type source from '../pt-BR/results';
import { counted } from './grammar';

export default {
  solved: (guesses) =>
    guesses === 1 ? '¡Acertaste a la primera!' : `¡Acertaste en ${guesses} intentos!`,
  failed: 'Esta vez no',
  playsNext: 'Entras en la próxima ronda',
  watching: 'Estás mirando',
  wordsSolved: (count) => `Acertaste ${counted(count, { one: 'palabra', other: 'palabras' })}`,
  tries: (count) => counted(count, { one: 'intento', other: 'intentos' }),
  unsolved: 'sin acertar',
  putOut: 'Quedaste fuera en esta ronda, pero puedes seguir jugando.',
  youWon: '¡Ganaste!',
  won: (name) => `¡Ganó ${name}!`,
  tie: '¡Empate en el primer puesto!',
  matchOver: 'Fin de la partida',
  yourPlace: (rank, points) => `Quedaste en el puesto ${rank}, con ${points}.`,
  placeOf: (rank, players) => `${rank}.º de ${players}`,
  yourRounds: 'Tus rondas',
  matchesWon: 'Partidas ganadas',
  share: 'Compartir',
  replay: 'Ver repetición',
  changeSettings: 'Cambiar las reglas',
  report: 'Informe',
  ready: '¡Listo!',
  rematch: 'Revancha',
  startNow: 'Empezar ya',
  nextIn: (seconds) => `Siguiente en ${seconds}\u00a0s`,
  readyCount: (ready, all) => `Listos: ${ready} de ${all}`,
  wantsRematch: (name) => `¡${name} quiere la revancha!`,
  teacherGoesOn: 'El docente empieza la próxima ronda.',
} satisfies typeof source;
