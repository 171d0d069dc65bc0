import { teamName } from '@letreiro/core';
import { counted, plural } from './grammar';

export default {
  keyboard: { keyboard: 'Teclado', submit: 'Enviar', erase: 'Apagar' },
  standings: {
    standings: 'Classificação',
    podium: 'Pódio',
    you: 'você',
    place: (rank: number) => `${rank}º lugar`,
    points: (points: number) => counted(points, { one: 'ponto', other: 'pontos' }),
    more: (count: number) => `e mais ${count}`,
  },
  notes: {
    bot: 'robô',
    spare: 'lugar extra',
    out: 'fora',
  },
  teams: {
    name: (team: number) => teamName(team, 'pt-BR'),
    teams: 'Equipes',
  },
  reveal: {
    heading: (count: number): string =>
      plural(count, { one: 'A palavra era', other: 'As palavras eram' }),
    define: (word: string) => `${word}: ver no dicionário`,
    meaning: 'Ver no dicionário',
    solvedBy: (solved: number, total: number) => `Acertos: ${solved} de ${total}`,
  },
  sharedBoard: {
    turnOf: 'Vez da equipe',
    solvedBy: 'Acertou a equipe',
    unsolved: 'Nenhuma equipe acertou',
    paused: 'Pausa',
    howToType: 'Digite o palpite da equipe e aperte Enter.',
  },
  pause: {
    title: 'Jogo pausado',
    hint: 'O relógio parou e os tabuleiros ficam cobertos até o jogo voltar.',
    outage: 'O servidor ficou fora do ar, e a rodada foi pausada para ninguém perder tempo.',
  },
  reactions: {
    reactions: 'Reações',
    clap: 'Palmas',
    wow: 'Uau',
    laugh: 'Risada',
    fire: 'Pegando fogo',
    think: 'Pensando',
    heart: 'Coração',
  },
  analysisButton: { open: 'Ver análise', title: 'Análise da rodada' },
  seatMenu: {
    pause: 'Pausar',
    resume: 'Continuar',
    end: 'Encerrar a rodada',
    finish: 'Encerrar a partida',
    lock: 'Trancar a sala',
    reactions: 'Permitir reações',
    invite: 'Convidar',
    elsewhere: 'Continuar em outro lugar',
    keepPrivate:
      'Abra este link em outro navegador ou aparelho. Ele é só seu: quem o tiver joga no seu lugar.',
    copyPrivate: 'Copiar link privado',
    spare: 'Novo jogador nesta aba',
  },
};
