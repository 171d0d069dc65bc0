export default {
  keep: 'Continuar jogando juntos',
  pitch:
    'Vocês viram um clube, com um link fixo e um placar que soma as partidas. Esta é a primeira.',
  clubName: 'Nome do clube',
  nameFor: (name: string) => `Clube de ${name}`,
  create: 'Criar clube',
  isClub: 'Esta sala é de um clube, e as partidas contam para a temporada.',
  join: 'Entrar no clube',
  nameTaken:
    'Esse nome já é de alguém do clube. Se é o seu, peça seu link de acesso a quem criou o clube; se não, use outro nome.',
  open: 'Abrir o clube',
  playFor: (club: string) => `Vale para a temporada de ${club}.`,
  play: 'Jogar',
  notMe: 'Sou outra pessoa',
  season: (number: number) => `Temporada ${number}`,
  winners: (names: string) => `🏆 Vitória de ${names}`,
  solvedIn: (guesses: number) => `Acertou em ${guesses}`,
  missed: 'Não acertou',
  played: 'Já jogou',
  noSpoilers: 'Os resultados aparecem depois que você jogar.',
};
