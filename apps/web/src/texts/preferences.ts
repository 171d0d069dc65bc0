import { defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': {
    title: 'Opções',
    language: 'Idioma da interface',
    theme: 'Tema',
    themes: { system: 'Automático', light: 'Claro', dark: 'Escuro', contrast: 'Alto contraste' },
    sound: 'Sons',
  },
  en: {
    title: 'Options',
    language: 'Interface language',
    theme: 'Theme',
    themes: { system: 'Automatic', light: 'Light', dark: 'Dark', contrast: 'High contrast' },
    sound: 'Sounds',
  },
  es: {
    title: 'Opciones',
    language: 'Idioma de la interfaz',
    theme: 'Tema',
    themes: { system: 'Automático', light: 'Claro', dark: 'Oscuro', contrast: 'Alto contraste' },
    sound: 'Sonidos',
  },
});
