import { counted } from './grammar';

export default {
  solved: (guesses: number) =>
    guesses === 1 ? 'Acertou de primeira!' : `Acertou em ${guesses} tentativas!`,
  failed: 'Não foi desta vez',
  playsNext: 'Você entra na próxima rodada',
  watching: 'Você está assistindo',
  wordsSolved: (count: number) =>
    `Você acertou ${counted(count, { one: 'palavra', other: 'palavras' })}`,
  tries: (count: number) => counted(count, { one: 'tentativa', other: 'tentativas' }),
  unsolved: 'não acertou',
  putOut: 'Você saiu da disputa nesta rodada, mas pode continuar jogando.',
  youWon: 'Você venceu!',
  won: (name: string) => `${name} venceu!`,
  tie: 'Empate no 1º lugar!',
  matchOver: 'Fim da partida',
  yourPlace: (rank: number, points: string) => `Você ficou em ${rank}º lugar, com ${points}.`,
  placeOf: (rank: number, players: number) => `${rank}º de ${players}`,
  yourRounds: 'Suas rodadas',
  matchesWon: 'Partidas vencidas',
  share: 'Compartilhar',
  replay: 'Ver replay',
  changeSettings: 'Mudar as regras',
  report: 'Relatório',
  ready: 'Pronto!',
  rematch: 'Revanche',
  startNow: 'Começar já',
  nextIn: (seconds: number) => `Próxima em ${seconds}\u00a0s`,
  readyCount: (ready: number, all: number) => `Prontos: ${ready} de ${all}`,
  wantsRematch: (name: string) => `${name} quer revanche!`,
  teacherGoesOn: 'O professor começa a próxima rodada.',
};
