import { counted } from './grammar';

export default {
  tagline:
    'Quem descobre a palavra primeiro? Jogue ao vivo com os amigos ou com a turma, sem cadastro.',
  create: 'Criar sala',
  bots: 'Jogar contra robôs',
  player: 'Visitante',
  code: 'Código da sala',
  join: 'Entrar',
  badCode: 'O código tem seis letras e números, sem vogais. Confira e tente de novo.',
  more: 'Outros jeitos de jogar',
  pages: {
    solo: { title: 'Jogar sozinho', about: 'Palavra do dia e treino sem fim' },
    challenge: { title: 'Desafiar alguém', about: 'Escolha a palavra e mande o link' },
    classroom: { title: 'Jogar com a turma', about: 'Suas palavras, telão e relatório' },
    history: { title: 'Minhas salas', about: 'Reveja, compare e repita' },
    desk: { title: 'Minha mesa', about: 'Abra suas turmas, listas e sequências em outro aparelho' },
  },
  resume: 'Continue de onde parou',
  clubKinds: { class: 'Turma', friends: 'Clube' },
  allClubs: 'Todas as turmas e clubes',
  daily: 'Palavra do dia',
  inARow: (days: number) => counted(days, { one: 'dia seguido', other: 'dias seguidos' }),
  dailyWaits: 'Falta a de hoje',
  recent: 'Voltar para uma sala',
  phases: { lobby: 'Esperando', playing: 'Em jogo', finished: 'Terminou' },
  players: (count: number) => counted(count, { one: 'jogador', other: 'jogadores' }),
};
