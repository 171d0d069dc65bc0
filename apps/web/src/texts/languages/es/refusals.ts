import { LIMITS } from '@letreiro/core';
import type source from '../pt-BR/refusals';
import { counted, plural } from './grammar';

export default {
  codes: {
    'not-a-word': 'Esa palabra no está en el diccionario',
    'already-guessed': 'Esa palabra ya se intentó',
    'round-closed': 'Esa ronda ya terminó',
    paused: 'El juego está en pausa',
    'wrong-phase': 'No se puede hacer eso en este momento de la partida',
    'no-letter-left': 'No quedan letras por revelar: la última le toca al alumno',
    'no-players': 'Hace falta al menos un jugador',
    'unknown-player': 'Ese jugador no está en la sala',
    'rude-name': 'No se puede usar ese nombre. Elige otro',
    'room-full': 'La sala está llena',
    'room-locked': 'La sala está cerrada',
    'room-exhausted': 'Esta sala ya tuvo demasiadas partidas. Crea otra',
    'room-not-found': 'No hay ninguna sala con ese código',
    'room-damaged': 'Los datos de esta sala están dañados. Crea otra',
    'room-too-new': 'Esta sala necesita una versión más nueva del servidor',
    'club-not-found': 'Ese grupo o club ya no existe',
    'club-full': 'Ese grupo o club llegó a su límite de tamaño',
    'club-damaged': 'Los datos de ese grupo o club están dañados',
    'club-too-new': 'Ese grupo o club necesita una versión más nueva del servidor',
    'unknown-member': 'Esa persona ya no está en la lista',
    'name-taken': 'Ese nombre ya está en uso',
    'wrong-member-code': 'Nadie del grupo tiene ese código. Revisa tu ficha',
    'not-invited': 'Esta tarea es solo para quienes faltaron a la clase',
    'not-found': 'No encontramos lo que buscas',
    'desk-full': 'La mesa está llena',
    'no-space': 'El servidor no puede guardar más por ahora. Prueba más tarde',
    'too-large': 'Es demasiado grande para enviarlo',
    'id-reused': 'La solicitud se confundió con otra. Inténtalo de nuevo',
    forbidden: 'No tienes permiso para eso',
    'rate-limited': 'Demasiados intentos seguidos. Espera un momento',
    'server-fault': 'Algo falló en el servidor, y no se cambió nada',
    unavailable: 'El servidor no respondió. Revisa la conexión e inténtalo de nuevo',
    'bad-request': 'El servidor no aceptó esos datos. Revisa lo que escribiste',
  },
  conflicts: {
    'boards-need-race': 'Varios tableros solo funcionan en la carrera',
    'boards-need-free-play': 'Los modos difíciles necesitan un solo tablero',
    'boards-with-own-words': 'Las palabras distintas por grupo necesitan un solo tablero',
    'boards-need-like-words':
      'Varios tableros necesitan una palabra cada uno, todas del mismo largo',
    'own-words-need-more-words':
      'Las palabras distintas por grupo necesitan al menos dos palabras por ronda',
    'repeated-word': 'Con varios tableros o grupos, la lista no puede repetir palabras',
    'sprint-needs-clock': 'El contrarreloj necesita un tiempo',
    'cipher-needs-clues': 'El cifrado necesita palabras con pistas',
    'cipher-needs-clock': 'El cifrado necesita reloj: la clave aparece a mitad del tiempo',
    'cipher-read-aloud': 'Una pista cifrada no se puede leer en voz alta',
    'first-letter-needs-one-board': 'La primera letra solo se da con un tablero',
    'dictation-needs-lesson':
      'El dictado solo existe en una clase en vivo: la palabra nunca llega al dispositivo del alumno',
    'dictation-needs-one-word':
      'El dictado necesita a todos en la misma palabra: un tablero, sin contrarreloj ni palabras distintas por grupo',
    'shared-board-needs-teams': 'El tablero compartido necesita una clase con equipos',
    'shared-board-needs-plain-race':
      'El tablero compartido es una carrera con una palabra a la vez',
    'challenge-needs-one-word': 'Un desafío necesita una palabra por tablero',
    'daily-is-fixed': 'La palabra del día tiene cinco letras y sale del diccionario',
    'needs-shared-clock':
      'La palabra del día, un desafío o una tarea son carreras simples, sin equipos ni palabras repetidas',
    'bad-closing-time': 'Elige un plazo entre ahora y dentro de un año',
    'homework-has-no-clock': 'La tarea no tiene límite de tiempo por palabra',
    'pack-with-words': 'Elige un tema o tu lista, no ambos',
    'unknown-pack': 'Ese tema no existe en este servidor',
    'kind-is-fixed': 'Para cambiar eso, crea otra sala',
  },
  badWord: (word) =>
    `«${word}» no sirve: usa de ${LIMITS.shortestWord} a ${LIMITS.longestWord} letras, sin números ni símbolos`,
  wrongLength: (length) => `La palabra tiene ${length} letras`,
  stays: (letter, place) => `La ${place}.ª letra debe ser ${letter}`,
  notHere: (letter, place) => `La ${place}.ª letra no puede ser ${letter}`,
  atLeast: (letter, count) =>
    plural(count, {
      one: `La palabra debe tener ${letter}`,
      other: `La palabra debe tener ${count} letras ${letter}`,
    }),
  atMost: (letter, count) =>
    count === 0
      ? `La palabra no tiene ${letter}`
      : `La palabra solo tiene ${counted(count, { one: 'letra', other: 'letras' })} ${letter}`,
} satisfies typeof source;
