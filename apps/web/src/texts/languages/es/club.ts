import type source from '../pt-BR/club';
import { counted } from './grammar';

export default {
  gone: 'Este club ya no existe',
  goneAdvice: 'Revisa el enlace. El club pudo ser borrado, o pasar demasiado tiempo sin uso.',
  gameOn: (players) =>
    `Hay una partida ahora, con ${counted(players, { one: 'persona', other: 'personas' })}`,
  noGame: 'Nadie está jugando ahora',
  enterGame: 'Entrar en la partida',
  startGame: 'Empezar una partida',
  startChallenge: 'Lanzar un desafío',
  challengeHint: (words, days) =>
    `El desafío tiene ${words} palabras, y cada uno tiene ${days} días para jugar cuando quiera.`,
  enterChallenge: 'Abrir el desafío en curso',
  yourName: 'Tu nombre',
  nameHint: 'Si ya jugaste con esta gente, usa el mismo nombre para conservar tus resultados.',
  invite: 'Enviar el enlace del club',
  seasonLabel: 'Temporada',
  noMatches: 'Ninguna partida en esta temporada',
  columns: {
    rank: '#',
    name: 'Nombre',
    wins: 'Victorias',
    played: 'Partidas',
    points: 'Pts.',
  },
  streak: (wins) => `🔥 ${wins} seguidas`,
  bestStreak: (wins) => `récord de ${wins} seguidas`,
  headToHead: 'Cara a cara',
  whose: 'Duelos de',
  duel: { rival: 'Contra', won: 'Ganó', drawn: 'Empató', lost: 'Perdió' },
  champions: 'Campeones',
  wins: (count) => counted(count, { one: 'victoria', other: 'victorias' }),
  newSeason: 'Nueva temporada',
  newSeasonQuestion: '¿Terminar esta temporada?',
  newSeasonHint:
    'Quien lidera pasa a los campeones, y la tabla vuelve a cero. Las temporadas anteriores se guardan.',
  daily: 'Palabra del día',
  noDaily: 'Nadie del club ha jugado hoy todavía.',
  playDaily: 'Jugar la palabra del día',
  earlierDays: 'Días anteriores',
  access: 'Acceso y miembros',
  ownLink: 'Copiar mi enlace de acceso',
  ownLinkHint:
    'Abre el club como tú en otro dispositivo, o si se borra este navegador. Guárdalo solo para ti.',
  memberLink: 'Enlace de acceso',
  remove: 'Quitar',
  removeQuestion: (name) => `¿Quitar a ${name}?`,
  removeHint: 'El nombre y los resultados desaparecen del club y de sus salas, para siempre.',
  deleteClub: 'Borrar el club',
  deleteQuestion: '¿Borrar el club para todos?',
  deleteHint:
    'Las temporadas y las salas desaparecen, y el enlace deja de funcionar. No se puede deshacer.',
  kept: (days, until) =>
    `El club se guarda ${days} días después de su último uso: por ahora, hasta el ${until}.`,
} satisfies typeof source;
