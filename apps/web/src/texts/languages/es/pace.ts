import type source from '../pt-BR/pace';
import { counted } from './grammar';

export default {
  awaiting: (names, more) =>
    more > 0 ? `Esperando a ${names} y ${more} más` : `Esperando a ${names}`,
  goOn: 'Seguir sin esperar',
  undoTime: (seconds) =>
    `Sacaron a alguien. La ronda termina en ${counted(seconds, { one: 'segundo', other: 'segundos' })}.`,
  awaitingAnyone: 'La siguiente ronda empieza cuando alguien vuelva.',
  notReady: 'Todavía no',
  deputy: 'Quien creó la sala no está. Hasta que vuelva, los controles son tuyos.',
  outOfMatch: 'Estás fuera de esta partida, pero puedes jugar por diversión.',
  addTime: 'Más tiempo para todos',
  finishQuestion: '¿Terminar la partida?',
  finishHint: 'La partida termina para todos, y el podio cuenta lo jugado hasta ahora.',
  lastRoundHint:
    'Esta es la última ronda. Quien siga jugando se queda sin acertar, y la partida termina.',
  changeQuestion: '¿Salir del podio?',
  changeHint: 'Todos vuelven a la sala de espera, y este resultado sale de la pantalla.',
  changeName: 'Cambiar mi nombre',
  newName: 'Nuevo nombre',
  saveName: 'Guardar nombre',
  leave: 'Salir de la sala',
  leaveQuestion: '¿Salir de esta sala?',
  leaveHint:
    'Los demás siguen sin esperarte. Tus puntos se quedan, pero pierdes la palabra en juego.',
  left: 'Saliste de la sala',
  leftHint: 'Si vuelves, conservas tu nombre y tus puntos.',
  rejoin: 'Volver a la sala',
} satisfies typeof source;
