import { counted, defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': { teams: 'Equipes', points: (count: number) => counted(count, 'ponto', 'pontos') },
  en: { teams: 'Teams', points: (count) => counted(count, 'point', 'points') },
  es: { teams: 'Equipos', points: (count) => counted(count, 'punto', 'puntos') },
});
