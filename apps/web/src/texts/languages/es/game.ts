import { teamName } from '@letreiro/core';
import type source from '../pt-BR/game';
import { counted, plural } from './grammar';

export default {
  keyboard: { keyboard: 'Teclado', submit: 'Enviar', erase: 'Borrar' },
  standings: {
    standings: 'Clasificación',
    podium: 'Podio',
    you: 'tú',
    place: (rank) => `Puesto ${rank}`,
    points: (points) => counted(points, { one: 'punto', other: 'puntos' }),
    more: (count) => `y ${count} más`,
  },
  notes: {
    bot: 'bot',
    spare: 'lugar extra',
    out: 'fuera',
  },
  teams: {
    name: (team) => teamName(team, 'es'),
    teams: 'Equipos',
  },
  reveal: {
    heading: (count) => plural(count, { one: 'La palabra era', other: 'Las palabras eran' }),
    define: (word) => `${word}: ver en el diccionario`,
    meaning: 'Ver en el diccionario',
    solvedBy: (solved, total) => `Aciertos: ${solved} de ${total}`,
  },
  sharedBoard: {
    turnOf: 'Turno del equipo',
    solvedBy: 'Acertó el equipo',
    unsolved: 'Ningún equipo acertó',
    paused: 'Pausa',
    howToType: 'Escribe el intento del equipo y pulsa Enter.',
  },
  pause: {
    title: 'Juego en pausa',
    hint: 'El reloj se detuvo y los tableros quedan cubiertos hasta que el juego siga.',
    outage: 'El servidor estuvo caído, y la ronda se pausó para que nadie perdiera tiempo.',
  },
  reactions: {
    reactions: 'Reacciones',
    clap: 'Aplausos',
    wow: 'Guau',
    laugh: 'Risa',
    fire: 'En llamas',
    think: 'Pensando',
    heart: 'Corazón',
  },
  analysisButton: { open: 'Ver análisis', title: 'Análisis de la ronda' },
  seatMenu: {
    pause: 'Pausar',
    resume: 'Continuar',
    end: 'Terminar la ronda',
    finish: 'Terminar la partida',
    lock: 'Cerrar la sala',
    reactions: 'Permitir reacciones',
    invite: 'Invitar',
    elsewhere: 'Continuar en otro lugar',
    keepPrivate:
      'Abre este enlace en otro navegador o dispositivo. Es solo tuyo: quien lo tenga juega en tu lugar.',
    copyPrivate: 'Copiar enlace privado',
    spare: 'Nuevo jugador en esta pestaña',
  },
} satisfies typeof source;
