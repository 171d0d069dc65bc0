import { defineMessages } from '../i18n/messages';

export const messages = defineMessages({
  'pt-BR': {
    turnOf: 'Vez da equipe',
    solvedBy: 'Acertou a equipe',
    paused: 'Pausa',
    howToType: 'Digite o palpite da equipe e aperte Enter.',
  },
  en: {
    turnOf: 'Next to guess:',
    solvedBy: 'Solved by',
    paused: 'Paused',
    howToType: 'Type the team’s guess and press Enter.',
  },
  es: {
    turnOf: 'Turno del equipo',
    solvedBy: 'Acertó el equipo',
    paused: 'Pausa',
    howToType: 'Escribe el intento del equipo y pulsa Enter.',
  },
});
