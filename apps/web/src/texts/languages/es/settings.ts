import type source from '../pt-BR/settings';
import { counted } from './grammar';

export default {
  mode: 'Modo',
  modes: { race: 'Carrera', sprint: 'Contrarreloj', survival: 'Eliminación' },
  modeHints: {
    race: 'Todos tienen la misma palabra. Menos intentos valen más que la rapidez.',
    sprint: 'Un solo reloj, cada uno a su ritmo. Gana quien acierte más palabras.',
    survival:
      'Sale quien falla o, si todos aciertan, quien queda último. Quien sale sigue jugando.',
  },
  rounds: 'Rondas',
  words: 'Palabras',
  mostRounds: (rounds: number) => `El máximo: ${rounds} rondas`,
  wholeList: 'Toda la lista',
  time: 'Tiempo por ronda',
  totalTime: 'Tiempo total',
  noClock: 'Sin reloj',
  language: 'Idioma de las palabras',
  length: 'Letras',
  teams: 'Equipos',
  noTeams: 'Sin equipos',
  boards: 'Tableros',
  boardCount: (boards, tries) => `${boards} (${tries} intentos)`,
  more: 'Más opciones',
  strictness: 'Dificultad',
  strictnesses: { free: 'Libre', hard: 'Difícil', strict: 'Estricto' },
  strictnessHints: {
    free: 'Vale cualquier palabra, en cualquier momento.',
    hard: 'Hay que usar las letras descubiertas; las verdes, en su lugar.',
    strict: 'Solo vale una palabra que aún pueda ser la respuesta.',
  },
  accents: {
    label: 'Las tildes cuentan',
    hint: 'Solo acierta quien pone las tildes: PAPA no vale por PAPÁ.',
  },
  anyGuess: {
    label: 'Aceptar cualquier intento',
    hint: 'Vale incluso lo que no está en el diccionario.',
  },
  shuffle: { label: 'Mezclar la lista', hint: 'Las palabras salen en orden aleatorio.' },
  cipher: {
    label: 'Pistas cifradas',
    hint: 'Las pistas llegan en cifrado César; la clave aparece a mitad del tiempo.',
  },
  firstLetter: { label: 'Dar la primera letra' },
  readAloud: {
    label: 'Pistas en voz alta',
    hint: 'El proyector lee cada pista, y el alumno puede oírla en su dispositivo.',
  },
  dictation: {
    label: 'Dictado',
    hint: 'El proyector o el panel dice la palabra. Nunca llega a los dispositivos de los alumnos.',
  },
  ownWords: {
    label: 'Palabras distintas por grupo',
    hint: 'Como versiones de un examen: gritar la respuesta no ayuda al vecino.',
  },
  nicknames: {
    label: 'Apodos al azar',
    hint: 'Quien entra recibe un apodo en vez de escribir su nombre.',
  },
  countdown: 'Cuenta regresiva',
  maxPlayers: 'Máximo de jugadores',
  alsoChanged: (changes) => `Eso también cambia otra opción. ${changes}`,
  turnedOff: (setting) => `${setting}: no`,
  roundCount: (count) => counted(count, { one: 'ronda', other: 'rondas' }),
  letterCount: (count) => `${count} letras`,
  listOf: (count) => `Lista de ${counted(count, { one: 'palabra', other: 'palabras' })}`,
  boardsAtOnce: (count) => `${count} tableros`,
  teamCount: (count) => `${count} equipos`,
  longest: (duration) => `La partida dura como máximo ${duration}.`,
  endless: 'Sin reloj, cada ronda dura hasta que todos terminen.',
} satisfies typeof source;
