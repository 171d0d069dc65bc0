import { defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': {
    home: 'Letreiro: página inicial',
    notFound: 'Esta página não existe',
    checkLink: 'Confira o link ou digite o código da sala na página inicial.',
    goHome: 'Ir para o início',
  },
  en: {
    home: 'Letreiro: home page',
    notFound: 'This page does not exist',
    checkLink: 'Check the link, or type the room code on the home page.',
    goHome: 'Go to the home page',
  },
  es: {
    home: 'Letreiro: página de inicio',
    notFound: 'Esta página no existe',
    checkLink: 'Revisa el enlace o escribe el código de la sala en la página de inicio.',
    goHome: 'Ir al inicio',
  },
});
