// What the pictured class plays, and the controls that its teacher presses, in each language.
export const LESSONS = {
  'pt-BR': {
    label: '7º B',
    list: {
      nuvem: 'Gotinhas de água flutuando no céu',
      chuva: 'Cai do céu e enche os rios',
      vapor: 'A água no estado gasoso',
    },
    misses: ['areia', 'campo', 'verde', 'curva', 'navio', 'jovem'],
    buttons: {
      purpose: 'Vocabulário',
      more: 'Mais opções',
      own: 'Minha lista',
      type: 'Digite ou cole',
      add: 'Adicionar à lista',
      label: 'Nome da turma',
      teams: 'Equipes',
      create: 'Criar a sala',
      start: 'Começar',
      end: 'Encerrar rodada',
      next: 'Próxima rodada',
      report: 'Ver relatório',
    },
  },
  en: {
    label: '7B',
    list: {
      cloud: 'Droplets of water floating in the sky',
      river: 'It carries the rain to the sea',
      steam: 'Water as a gas',
    },
    misses: ['raise', 'metal', 'sound', 'cover', 'could', 'clown'],
    buttons: {
      purpose: 'Vocabulary',
      more: 'More options',
      own: 'My own list',
      type: 'Type or paste',
      add: 'Add to the list',
      label: 'Class name',
      teams: 'Teams',
      create: 'Create the room',
      start: 'Start',
      end: 'End round',
      next: 'Next round',
      report: 'See the report',
    },
  },
  es: {
    label: '7.º B',
    list: {
      nubes: 'Gotitas de agua que flotan en el cielo',
      nieve: 'Cae del cielo en copos',
      vapor: 'El agua en estado gaseoso',
    },
    misses: ['arena', 'campo', 'verde', 'curva', 'nueve', 'joven'],
    buttons: {
      purpose: 'Vocabulario',
      more: 'Más opciones',
      own: 'Mi lista',
      type: 'Escribe o pega',
      add: 'Añadir a la lista',
      label: 'Nombre del grupo',
      teams: 'Equipos',
      create: 'Crear la sala',
      start: 'Empezar',
      end: 'Cerrar la ronda',
      next: 'Siguiente ronda',
      report: 'Ver el informe',
    },
  },
};

export const NAMES = {
  es: 'Alba Bruno Carla Diego Elena Hugo Inés Javier Julia Leo Lucía Marcos Mateo Nora Pablo Sara Sofía Tomás'.split(
    ' ',
  ),
  'pt-BR':
    'Alice Arthur Bia Caio Clara Davi Enzo Gabriel Helena Iara João Laura Lucas Malu Miguel Rafael Sofia Théo'.split(
      ' ',
    ),
  en: 'Amelia Ben Chloe Daniel Ella Finn Grace Henry Isla Jack Leo Maya Noah Olivia Priya Ruby Sam Zoe'.split(
    ' ',
  ),
};
