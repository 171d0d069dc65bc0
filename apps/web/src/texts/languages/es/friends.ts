import type source from '../pt-BR/friends';

export default {
  keep: 'Seguir jugando juntos',
  pitch:
    'Se convierten en un club, con un enlace fijo y una tabla que suma las partidas. Esta es la primera.',
  clubName: 'Nombre del club',
  nameFor: (name) => `Club de ${name}`,
  create: 'Crear club',
  isClub: 'Esta sala es de un club, y sus partidas cuentan para la temporada.',
  join: 'Entrar en el club',
  nameTaken:
    'Alguien del club ya tiene ese nombre. Si eres tú, pide tu enlace de acceso a quien creó el club; si no, usa otro nombre.',
  open: 'Abrir el club',
  playFor: (club) => `Cuenta para la temporada de ${club}.`,
  play: 'Jugar',
  notMe: 'Soy otra persona',
  season: (number) => `Temporada ${number}`,
  winners: (names) => `🏆 Victoria de ${names}`,
  solvedIn: (guesses) => `Acertó en ${guesses}`,
  missed: 'No acertó',
  played: 'Ya jugó',
  noSpoilers: 'Los resultados aparecen después de que juegues.',
} satisfies typeof source;
