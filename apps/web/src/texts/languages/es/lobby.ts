import type source from '../pt-BR/lobby';
import { counted } from './grammar';

export default {
  room: {
    welcome: (name) => `¡Ya estás dentro, ${name}!`,
    invite: 'Invita a tu gente',
    match: 'La partida',
    start: 'Empezar',
    waitingFor: {
      host: 'Quien creó la sala empezará pronto…',
      teacher: 'Esperando a que empiece el docente…',
    },
    hostAway: 'Quien creó la sala no está.',
    secondTab: 'Ya estás en esta sala en otra pestaña.',
    unranked: 'Como tienes acceso a las respuestas, juegas fuera de la clasificación.',
    sitOut: 'Solo mirar las próximas rondas',
    players: (count) => counted(count, { one: 'jugador', other: 'jugadores' }),
    spectators: (count) => `${count} mirando`,
    more: (count) => `y ${count} más`,
    you: 'tú',
    host: 'creó la sala',
    spare: 'lugar extra',
    watching: 'mirando',
    away: 'sin conexión',
    wins: (count) => counted(count, { one: 'victoria', other: 'victorias' }),
    levels: { easy: 'fácil', medium: 'medio', hard: 'difícil' },
    bot: (level) => `bot ${level}`,
    addBot: (level) => `Bot ${level}`,
    remove: (name) => `Quitar a ${name}`,
    restore: (name) => `Traer de vuelta a ${name}`,
    changeTeam: (name, team) => `Cambiar a ${name} de equipo (${team})`,
    balance: 'Equilibrar equipos',
  },
  words: {
    words: 'Palabras',
    choose: 'Elegir palabras',
    use: 'Usar estas palabras',
    listOf: (count) => `Mi lista (${count})`,
    sources: { dictionary: 'Diccionario', pack: 'Tema', list: 'Mi lista' },
    hints: {
      dictionary: 'Palabras comunes, sorteadas en cada ronda.',
      pack: 'Palabras de un asunto, con pistas. Los temas son públicos, así que se sortea solo una parte.',
      list: 'Como sabes las respuestas, juegas fuera de la clasificación.',
    },
  },
} satisfies typeof source;
