import { defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': { keyboard: 'Teclado', submit: 'Enviar', erase: 'Apagar' },
  en: { keyboard: 'Keyboard', submit: 'Enter', erase: 'Delete' },
  es: { keyboard: 'Teclado', submit: 'Enviar', erase: 'Borrar' },
});
