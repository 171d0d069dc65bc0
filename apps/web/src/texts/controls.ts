import { defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': { close: 'Fechar' },
  en: { close: 'Close' },
  es: { close: 'Cerrar' },
});
