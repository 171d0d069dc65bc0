import { defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': {
    reactions: 'Reações',
    clap: 'Palmas',
    wow: 'Uau',
    laugh: 'Risada',
    fire: 'Pegando fogo',
    think: 'Pensando',
    heart: 'Coração',
  },
  en: {
    reactions: 'Reactions',
    clap: 'Applause',
    wow: 'Wow',
    laugh: 'Laugh',
    fire: 'On fire',
    think: 'Thinking',
    heart: 'Heart',
  },
  es: {
    reactions: 'Reacciones',
    clap: 'Aplausos',
    wow: 'Guau',
    laugh: 'Risa',
    fire: 'En llamas',
    think: 'Pensando',
    heart: 'Corazón',
  },
});
