import { defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': {
    copied: 'Copiado!',
    byHand: 'Selecione e copie',
    text: 'Texto',
    qrCode: 'QR code do link',
  },
  en: { copied: 'Copied!', byHand: 'Select and copy', text: 'Text', qrCode: 'QR code of the link' },
  es: {
    copied: '¡Copiado!',
    byHand: 'Selecciona y copia',
    text: 'Texto',
    qrCode: 'Código QR del enlace',
  },
});
