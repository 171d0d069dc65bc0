import { defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': {
    title: 'Jogar com a turma',
    history: 'Minhas salas',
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
  },
  en: {
    title: 'Host a class',
    history: 'My rooms',
    label: 'Class name (optional)',
    labelExample: 'For example, 7B',
    way: 'How the class plays',
    phones: 'With phones',
    board: 'Without phones',
    phonesHint: 'Pupils join by QR code, with no account. Up to three can share a device.',
    boardHint: 'Teams take turns on one big board, and you type their guesses.',
    source: 'Where the words come from',
    sources: {
      dictionary: 'Dictionary',
      pack: 'Ready-made pack',
      own: 'My own list',
    },
    sourceHints: {
      dictionary: 'Common words, drawn at random. Nothing to prepare.',
      pack: 'A short story, and words with clues.',
      own: 'The words of your lesson. Prepare them before the projector is on.',
    },
    create: 'Create the room',
    noPack: 'Choose one of the packs.',
    noWords: 'Your list is empty. Type, paste or upload your words.',
    mendList: 'Fix or remove the marked words in your list.',
    linesLeftOut:
      'Some lines were left out of the list. Check them above and, if all is well, press again.',
    repeat: {
      copied: 'Words and settings copied. Just name the new class.',
      unknown: 'This browser has no such room to repeat.',
    },
  },
  es: {
    title: 'Jugar con la clase',
    history: 'Mis salas',
    label: 'Nombre de la clase (opcional)',
    labelExample: 'Ej.: 7.º B',
    way: 'Cómo juega la clase',
    phones: 'Con celulares',
    board: 'Sin celulares',
    phonesHint:
      'Los alumnos entran con el código QR, sin cuenta. Hasta tres pueden compartir un dispositivo.',
    boardHint: 'Los equipos se turnan en un solo tablero, y tú escribes sus intentos.',
    source: 'De dónde salen las palabras',
    sources: {
      dictionary: 'Diccionario',
      pack: 'Tema preparado',
      own: 'Mi lista',
    },
    sourceHints: {
      dictionary: 'Palabras comunes, al azar. Nada que preparar.',
      pack: 'Una historia corta y palabras con pistas.',
      own: 'Las palabras de tu clase. Prepáralas antes de encender el proyector.',
    },
    create: 'Crear la sala',
    noPack: 'Elige uno de los temas.',
    noWords: 'Tu lista está vacía. Escribe, pega o sube las palabras.',
    mendList: 'Corrige o quita de la lista las palabras marcadas.',
    linesLeftOut:
      'No todas las líneas entraron en la lista. Revísalas arriba y, si todo está bien, pulsa de nuevo.',
    repeat: {
      copied: 'Palabras y opciones copiadas. Solo falta el nombre de la nueva clase.',
      unknown: 'Este navegador no tiene esa sala para repetir.',
    },
  },
});
