import type source from '../pt-BR/join';
import { counted, plural } from './grammar';

export default {
  playOrWatch: '¿Jugar o mirar?',
  yourName: '¿Cómo te llamas?',
  challenged: '¡Recibiste un desafío!',
  ownChallenge: 'Este desafío es tuyo',
  seeAttempts: 'Ver quién jugó',
  players: (count) =>
    count === 0
      ? 'Aún no ha entrado nadie'
      : `${counted(count, { one: 'jugador', other: 'jugadores' })} en la sala`,
  name: 'Tu nombre',
  partner: (place) => `Nombre de la ${place}.ª persona`,
  addPartner: 'Alguien más en este dispositivo',
  nicknames: (count) =>
    plural(count, {
      one: 'En esta sala recibes un apodo al azar.',
      other: `Reciben ${count} apodos al azar.`,
    }),
  nameNeeded: 'Escribe un nombre para entrar.',
  badName: 'Ese nombre no sirve. Usa algunas letras.',
  play: 'Jugar',
  watch: 'Solo mirar',
  console: 'Abrir el panel de la clase',
  locked: 'La sala está cerrada. Pide que la abran y vuelve a intentarlo.',
  full: 'La sala está llena. Inténtalo cuando haya un lugar.',
  tooLate:
    'La eliminación ya empezó. Ahora juegas por diversión y compites en la siguiente partida.',
  running: 'La partida ya empezó. Entras con el tiempo que queda.',
  needsAdmission: 'La partida ya empezó. El docente tiene que dejarte entrar.',
  sharedBoard: 'Esta clase juega en un solo tablero, en el proyector. Desde aquí puedes mirar.',
  spareTitle: 'Nuevo jugador en esta pestaña',
  spareHint: 'Las otras pestañas siguen igual. Todos verán que este es un lugar extra.',
  keepSeat: 'Volver a mi lugar',
  waiting: (name) => `¡Ya casi, ${name}!`,
  waitingHint: 'Esperando a que el docente te deje entrar…',
  removed: 'Te sacaron de la sala',
  removedHint:
    'Si fue un error, quien creó la sala puede deshacerlo. Deja esta página abierta y volverás con tus puntos.',
} satisfies typeof source;
