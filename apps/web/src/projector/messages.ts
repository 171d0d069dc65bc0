import { defineMessages } from '../i18n/messages';

export const messages = defineMessages({
  'pt-BR': {
    goTo: 'Acesse',
    andType: 'e digite o código',
    range: {
      network: 'Use o mesmo wi-fi deste computador e desligue os dados móveis.',
      computer: 'Este computador está fora da rede: só ele abre o link.',
    },
    keys: 'Espaço avança · P pausa',
    ownWords: 'Cada um tem a sua palavra: olhe para a sua tela.',
    leaders: 'Na frente',
    noLeaders: 'Quem vai pontuar primeiro?',
    winningTeams: (count: number): string => (count === 1 ? 'Equipe campeã' : 'Equipes campeãs'),
    thanks: 'Valeu!',
  },
  en: {
    goTo: 'Go to',
    andType: 'and type the code',
    range: {
      network: 'Use the same wifi as this computer, and turn off mobile data.',
      computer: 'This computer is on no network: only it can open the link.',
    },
    keys: 'Space advances · P pauses',
    ownWords: 'Everyone has their own word: look at your screen.',
    leaders: 'In the lead',
    noLeaders: 'Who will score first?',
    winningTeams: (count) => (count === 1 ? 'Winning team' : 'Winning teams'),
    thanks: 'Thanks!',
  },
  es: {
    goTo: 'Entra en',
    andType: 'y escribe el código',
    range: {
      network: 'Usa el mismo wifi que este equipo y apaga los datos móviles.',
      computer: 'Este equipo no está en ninguna red: solo él abre el enlace.',
    },
    keys: 'Espacio avanza · P pausa',
    ownWords: 'Cada quien tiene su palabra: mira tu pantalla.',
    leaders: 'A la cabeza',
    noLeaders: '¿Quién sumará primero?',
    winningTeams: (count) => (count === 1 ? 'Equipo campeón' : 'Equipos campeones'),
    thanks: '¡Gracias!',
  },
});
