import { defineMessages } from '../i18n/messages';

export const messages = defineMessages({
  'pt-BR': { close: 'Fechar' },
  en: { close: 'Close' },
  es: { close: 'Cerrar' },
});
