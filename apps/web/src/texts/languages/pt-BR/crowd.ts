import { number } from './grammar';

export default {
  crowd: 'Torcida',
  question: 'Quem vence a rodada?',
  pickHint: 'Escolha antes que alguém acerte a palavra.',
  sprintHint: 'Escolha antes da metade do tempo.',
  picked: (name: string) => `Sua escolha: ${name}.`,
  closed: 'Não dá mais para escolher nesta rodada.',
  soon: 'Quando a partida começar, escolha quem vence cada rodada.',
  right: (name: string) => `Você acertou: ${name} venceu!`,
  wrong: (name: string) => `${name} não venceu desta vez.`,
  score: (right: number, made: number) => `Seus acertos: ${right} de ${made}`,
  picks: (count: number) => `Escolhas: ${number(count)}`,
  everyone: 'Todos os jogadores',
  choose: 'Escolher…',
  favourites: (count: number) => `Favoritos da torcida (${number(count)})`,
};
