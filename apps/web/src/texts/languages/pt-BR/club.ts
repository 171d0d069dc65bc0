import { counted } from './grammar';

export default {
  gone: 'Esse clube não existe mais',
  goneAdvice: 'Confira o link. O clube pode ter sido apagado, ou ter ficado tempo demais sem uso.',
  gameOn: (players: number) =>
    `Tem partida agora, com ${counted(players, { one: 'pessoa', other: 'pessoas' })}`,
  noGame: 'Ninguém está jogando agora',
  enterGame: 'Entrar na partida',
  startGame: 'Começar uma partida',
  startChallenge: 'Lançar um desafio',
  challengeHint: (words: number, days: number) =>
    `No desafio são ${words} palavras, e cada um tem ${days} dias para jogar quando quiser.`,
  enterChallenge: 'Abrir o desafio em andamento',
  yourName: 'Seu nome',
  nameHint: 'Se você já jogou com o grupo, use o mesmo nome para ficar com seus resultados.',
  invite: 'Enviar o link do clube',
  seasonLabel: 'Temporada',
  noMatches: 'Nenhuma partida nesta temporada',
  columns: { rank: '#', name: 'Nome', wins: 'Vitórias', played: 'Partidas', points: 'Pts.' },
  streak: (wins: number) => `🔥 ${wins} seguidas`,
  bestStreak: (wins: number) => `recorde de ${wins} seguidas`,
  headToHead: 'Confronto direto',
  whose: 'Confrontos de',
  duel: { rival: 'Contra', won: 'Ganhou', drawn: 'Empatou', lost: 'Perdeu' },
  champions: 'Campeões',
  wins: (count: number) => counted(count, { one: 'vitória', other: 'vitórias' }),
  newSeason: 'Nova temporada',
  newSeasonQuestion: 'Encerrar esta temporada?',
  newSeasonHint:
    'Quem lidera entra para os campeões, e o placar volta a zero. As temporadas antigas ficam guardadas.',
  daily: 'Palavra do dia',
  noDaily: 'Ninguém do clube jogou hoje ainda.',
  playDaily: 'Jogar a palavra do dia',
  earlierDays: 'Dias anteriores',
  access: 'Acesso e membros',
  ownLink: 'Copiar meu link de acesso',
  ownLinkHint:
    'Ele abre o clube como você em outro aparelho, ou se este navegador for limpo. Guarde só para você.',
  memberLink: 'Link de acesso',
  remove: 'Remover',
  removeQuestion: (name: string) => `Remover ${name}?`,
  removeHint: 'O nome e os resultados somem do clube e das salas dele, para sempre.',
  deleteClub: 'Apagar o clube',
  deleteQuestion: 'Apagar o clube para todos?',
  deleteHint: 'As temporadas e as salas somem, e o link para de funcionar. Não dá para desfazer.',
  kept: (days: number, until: string) =>
    `O clube fica guardado por ${days} dias depois do último uso: por enquanto, até ${until}.`,
};
