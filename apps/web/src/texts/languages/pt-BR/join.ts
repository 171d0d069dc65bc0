import { counted, plural } from './grammar';

export default {
  playOrWatch: 'Jogar ou assistir?',
  yourName: 'Como você se chama?',
  challenged: 'Você recebeu um desafio!',
  ownChallenge: 'Este desafio é seu',
  seeAttempts: 'Ver quem jogou',
  players: (count: number) =>
    count === 0
      ? 'Ninguém entrou ainda'
      : `${counted(count, { one: 'jogador', other: 'jogadores' })} na sala`,
  name: 'Seu nome',
  partner: (place: number) => `Nome da ${place}ª pessoa`,
  addPartner: 'Mais alguém neste aparelho',
  nicknames: (count: number) =>
    plural(count, {
      one: 'Nesta sala, você ganha um apelido sorteado.',
      other: `Vocês ganham ${count} apelidos sorteados.`,
    }),
  nameNeeded: 'Digite um nome para entrar.',
  badName: 'Esse nome não serve. Use algumas letras.',
  play: 'Jogar',
  watch: 'Só assistir',
  console: 'Abrir o painel da turma',
  locked: 'A sala está trancada. Peça para destrancarem e tente de novo.',
  full: 'A sala está cheia. Tente de novo quando abrir uma vaga.',
  tooLate: 'O mata-mata já começou. Você joga por diversão agora e disputa a próxima partida.',
  running: 'A partida já começou. Você entra com o tempo que resta.',
  needsAdmission: 'A partida já começou. O professor precisa liberar a sua entrada.',
  sharedBoard: 'Esta turma joga em um tabuleiro só, no telão. Daqui você pode assistir.',
  spareTitle: 'Novo jogador nesta aba',
  spareHint: 'As outras abas continuam como estão. Todos verão que este é um lugar extra.',
  keepSeat: 'Voltar ao meu lugar',
  waiting: (name: string) => `Quase lá, ${name}!`,
  waitingHint: 'Esperando o professor liberar a sua entrada…',
  removed: 'Tiraram você da sala',
  removedHint:
    'Se foi engano, quem criou a sala pode desfazer. Deixe esta página aberta e você volta com os seus pontos.',
};
