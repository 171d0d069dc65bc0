import { counted, defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': {
    standings: 'Classificação',
    podium: 'Pódio',
    you: 'você',
    place: (rank: number) => `${rank}º lugar`,
    points: (points: number) => counted(points, 'ponto', 'pontos'),
    more: (count: number) => `e mais ${count}`,
  },
  en: {
    standings: 'Standings',
    podium: 'Podium',
    you: 'you',
    place: (rank) => `Rank ${rank}`,
    points: (points) => counted(points, 'point', 'points'),
    more: (count) => `and ${count} more`,
  },
  es: {
    standings: 'Clasificación',
    podium: 'Podio',
    you: 'tú',
    place: (rank) => `Puesto ${rank}`,
    points: (points) => counted(points, 'punto', 'puntos'),
    more: (count) => `y ${count} más`,
  },
});
