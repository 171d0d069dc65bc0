import { defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': { timeLeft: 'Tempo restante', paused: 'Tempo pausado', startsIn: 'Começa em' },
  en: { timeLeft: 'Time left', paused: 'Clock paused', startsIn: 'Starts in' },
  es: { timeLeft: 'Tiempo restante', paused: 'Tiempo en pausa', startsIn: 'Empieza en' },
});
