import { counted, number } from './grammar';

const words = (count: number) => counted(count, { one: 'palavra', other: 'palavras' });

export default {
  title: 'Como foi a rodada',
  legend: 'Ao lado de cada palpite: quantas palavras ainda cabiam',
  left: (counts: string) => `Palavras que ainda cabiam após cada palpite: ${counts}`,
  roundWinner: 'Venceu a rodada',
  gained: (points: number) => `+${number(points)} pontos`,
  best: 'Melhor palpite',
  luckiest: 'Palpite de mais sorte',
  cut: (before: number, after: number) => `de ${words(before)} para ${number(after)}`,
  hit: (before: number) => `acertou entre ${words(before)}`,
  won: (name: string) => `Vitória de ${name}!`,
  tie: 'Empate no 1º lugar!',
  bestTeams: 'Melhores equipes',
  bestPlayers: 'Melhores jogadores',
  lead: 'A disputa pela ponta',
  round: (round: number) => `Rodada ${round}`,
  shortRound: (round: number) => `R${round}`,
  place: (rank: number) => `${rank}º`,
  awards: 'Destaques',
  awardsHint: 'Primeiro para quem ficou fora do pódio',
  awardNames: {
    comeback: 'Maior virada',
    sharpest: 'Melhor pontaria',
    luckiest: 'Pé-quente',
    improved: 'Maior evolução',
    quickest: 'Relâmpago',
  },
  awardFigures: {
    comeback: (places: number) => `subiu ${places} posições`,
    sharpest: (skill: number) => `habilidade ${skill} de 100`,
    luckiest: (luck: number) => `sorte ${luck} de 100`,
    improved: (points: number) => `+${number(points)} pontos por palavra`,
    quickest: (seconds: number) => `acertou em ${number(seconds)} s`,
  },
  replays: 'Partidas desta sala',
  replay: (match: number) => `Rever a partida ${match}`,
};
