import type source from '../pt-BR/home';
import { counted } from './grammar';

export default {
  tagline:
    '¿Quién descubre la palabra primero? Juega en vivo con tus amigos o tu clase, sin registro.',
  create: 'Crear sala',
  bots: 'Jugar contra bots',
  player: 'Visitante',
  code: 'Código de la sala',
  join: 'Entrar',
  badCode: 'El código tiene seis letras y números, sin vocales. Revísalo e inténtalo de nuevo.',
  more: 'Otras formas de jugar',
  pages: {
    solo: { title: 'Jugar a solas', about: 'Palabra del día y práctica sin fin' },
    challenge: { title: 'Desafiar a alguien', about: 'Elige la palabra y envía el enlace' },
    classroom: { title: 'Jugar con la clase', about: 'Tus palabras, proyector e informe' },
    history: { title: 'Mis salas', about: 'Revisa, compara y repite' },
    desk: { title: 'Mi mesa', about: 'Abre tus grupos, listas y rachas en otro dispositivo' },
  },
  resume: 'Sigue donde lo dejaste',
  clubKinds: { class: 'Grupo', friends: 'Club' },
  allClubs: 'Todos los grupos y clubes',
  daily: 'Palabra del día',
  inARow: (days) => counted(days, { one: 'día seguido', other: 'días seguidos' }),
  dailyWaits: 'Falta la de hoy',
  recent: 'Volver a una sala',
  phases: { lobby: 'Esperando', playing: 'En juego', finished: 'Terminó' },
  players: (count) => counted(count, { one: 'jugador', other: 'jugadores' }),
} satisfies typeof source;
