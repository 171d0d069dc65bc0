export default {
  title: 'Campeonato',
  myClasses: 'Minhas turmas',
  pick: 'Turmas que disputam',
  pickTwo: 'Escolha pelo menos duas das suas turmas.',
  ranking: 'Classificação',
  project: 'Mostrar no telão',
  rank: 'Posição',
  class: 'Turma',
  mean: 'Média',
  pupils: 'Alunos',
  points: 'Pontos por palavra',
  fair: 'Vale a média das notas de quem jogou no período atual, então o tamanho da turma não dá vantagem. Pontos por palavra desempatam.',
  final: 'Final',
  finalHint:
    'Cada turma vira uma equipe, com suas melhores notas. Quem jogou pouco fica atrás de quem jogou sempre. A final não muda nenhuma nota, e fica em Minhas turmas.',
  finalName: 'Nome da final',
  best: 'Finalistas por turma',
  create: 'Criar a final',
  longName: (most: number) =>
    `A final mostra só as primeiras ${most} letras do nome de uma turma. Dá para encurtá-lo na página da turma, em “Mais”.`,
  tooMany: (most: number) => `Uma final tem até ${most} turmas.`,
  notPlayed: 'Para fazer uma final, todas as turmas escolhidas precisam ter jogado.',
};
