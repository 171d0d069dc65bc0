import { defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': {
    turnOf: 'Vez da equipe',
    solvedBy: 'Acertou a equipe',
    unsolved: 'Nenhuma equipe acertou',
    paused: 'Pausa',
    howToType: 'Digite o palpite da equipe e aperte Enter.',
  },
  en: {
    turnOf: 'Next to guess:',
    solvedBy: 'Solved by',
    unsolved: 'No team solved it',
    paused: 'Paused',
    howToType: 'Type the team’s guess and press Enter.',
  },
  es: {
    turnOf: 'Turno del equipo',
    solvedBy: 'Acertó el equipo',
    unsolved: 'Ningún equipo acertó',
    paused: 'Pausa',
    howToType: 'Escribe el intento del equipo y pulsa Enter.',
  },
});
