export default {
  title: 'Jogar com a turma',
  history: 'Minhas salas',
  everyWeek: 'Joga sempre com a mesma turma?',
  myClasses: 'Guarde a lista e as notas',
  label: 'Nome da turma (opcional)',
  labelExample: 'Ex.: 7º B',
  way: 'Como a turma joga',
  phones: 'Com celulares',
  board: 'Sem celulares',
  phonesHint: 'Os alunos entram pelo QR code, sem cadastro. Até três podem dividir um aparelho.',
  boardHint: 'As equipes se revezam em um tabuleiro único, e você digita os palpites.',
  source: 'De onde vêm as palavras',
  sources: {
    dictionary: 'Dicionário',
    pack: 'Tema pronto',
    own: 'Minha lista',
  },
  sourceHints: {
    dictionary: 'Palavras comuns, sorteadas. Nada para preparar.',
    pack: 'Uma história curta e palavras com dicas.',
    own: 'As palavras da sua aula. Prepare antes de ligar o projetor.',
  },
  create: 'Criar a sala',
  noPack: 'Escolha um dos temas.',
  noWords: 'Sua lista está vazia. Digite, cole ou envie as palavras.',
  mendList: 'Corrija ou tire da lista as palavras marcadas.',
  linesLeftOut:
    'Nem todas as linhas entraram na lista. Confira acima e, se estiver tudo certo, clique de novo.',
  repeat: {
    copied: 'Palavras e opções copiadas. Falta só o nome da nova turma.',
    unknown: 'Este navegador não tem essa sala para repetir.',
  },
};
