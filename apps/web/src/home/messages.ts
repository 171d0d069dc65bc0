import { defineMessages } from '../i18n/messages';

export const messages = defineMessages({
  'pt-BR': {
    tagline:
      'Quem descobre a palavra primeiro? Jogue ao vivo com os amigos ou com a turma, sem cadastro.',
  },
  en: {
    tagline:
      'Who finds the word first? Play live with your friends or your class, with no account.',
  },
  es: {
    tagline:
      '¿Quién descubre la palabra primero? Juega en vivo con tus amigos o tu clase, sin registro.',
  },
});
