export default {
  purpose: 'Para que é a aula?',
  homePurpose: 'Para que é a tarefa?',
  purposes: {
    'first-words': 'Primeiras palavras',
    spelling: 'Ortografia',
    vocabulary: 'Vocabulário',
    competition: 'Competição',
  },
  hints: {
    'first-words': 'Figuras, dica falada e a primeira letra. Sem relógio.',
    spelling: 'Ditado em que acento e cedilha contam.',
    vocabulary: 'Descobrir pela dica as palavras de um assunto.',
    competition: 'Sem ajuda, com dois minutos por palavra.',
  },
  homeHints: { spelling: 'Acento e cedilha contam. Em casa não há ditado: valem as dicas.' },
  project: 'Criar e projetar',
};
