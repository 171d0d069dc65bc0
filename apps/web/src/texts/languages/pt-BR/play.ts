import { counted } from './grammar';

export default {
  roundLabel: 'Rodada',
  round: (round: number, rounds: number) => `Rodada ${round} de ${rounds}`,
  word: (place: number) => `Palavra ${place}`,
  rank: (rank: number) => `${rank}º`,
  yourRank: (rank: number) => `Você está em ${rank}º lugar`,
  youAre: (nickname: string) => `Você é ${nickname}`,
  opening: (round: string, length: number) => `${round}. Digite uma palavra de ${length} letras.`,
  clue: 'Dica:',
  listen: 'Ouça e escreva a palavra.',
  ciphered: 'Cifra de César. A chave sai na metade do tempo.',
  cipherKey: (key: number) =>
    `Chave ${key}: volte ${counted(key, { one: 'letra', other: 'letras' })} no alfabeto.`,
  incomplete: 'Faltam letras',
  out: 'Você está fora, mas pode jogar por diversão.',
  got: (word: string) => `✓ ${word}!`,
  missed: 'Essa escapou.',
  giveUp: 'Desistir da palavra',
  skip: 'Pular a palavra',
  giveUpHint: 'Você fica com os pontos das letras que já acertou, e não dá para voltar atrás.',
  confirmGiveUp: 'Sim, desistir',
  confirmSkip: 'Sim, pular',
  keepTrying: 'Continuar tentando',
  opponents: 'Adversários',
  rivals: 'Adversários mais próximos',
  nearestOf: (shown: number, all: number) => `Os ${shown} mais próximos de você, entre ${all}`,
  rivalsSolved: (count: number, all: number) => `Adversários que já acertaram: ${count} de ${all}.`,
  bestRival: (count: number) =>
    `O melhor adversário acertou ${counted(count, { one: 'palavra', other: 'palavras' })}.`,
  othersPlaying: 'As letras aparecem quando todos terminarem.',
  sittingOut: 'Dá para voltar a jogar entre as rodadas.',
};
