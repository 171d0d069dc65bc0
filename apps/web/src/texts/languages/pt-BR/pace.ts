import { counted } from './grammar';

export default {
  awaiting: (names: string, more: number) =>
    more > 0 ? `Esperando ${names} e mais ${more}` : `Esperando ${names}`,
  goOn: 'Seguir sem esperar',
  undoTime: (seconds: number) =>
    `Alguém foi removido. A rodada acaba em ${counted(seconds, { one: 'segundo', other: 'segundos' })}.`,
  awaitingAnyone: 'A próxima rodada começa quando alguém voltar.',
  notReady: 'Ainda não',
  deputy: 'Quem criou a sala saiu. Até voltar, os controles são seus.',
  outOfMatch: 'Você está fora desta disputa, mas pode jogar por diversão.',
  addTime: 'Mais tempo para todos',
  finishQuestion: 'Encerrar a partida?',
  finishHint: 'A partida acaba para todos, e o pódio vale para o que foi jogado até aqui.',
  lastRoundHint:
    'Esta é a última rodada. Quem ainda está jogando fica sem acertar, e a partida acaba.',
  changeQuestion: 'Sair do pódio?',
  changeHint: 'Todos voltam para a sala de espera, e este resultado sai da tela.',
  changeName: 'Mudar meu nome',
  newName: 'Novo nome',
  saveName: 'Salvar nome',
  leave: 'Sair da sala',
  leaveQuestion: 'Sair desta sala?',
  leaveHint:
    'Os outros seguem sem esperar por você. Seus pontos ficam, mas a palavra em jogo se perde.',
  left: 'Você saiu da sala',
  leftHint: 'Se voltar, você continua com o mesmo nome e os mesmos pontos.',
  rejoin: 'Voltar para a sala',
};
