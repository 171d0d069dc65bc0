import { counted } from './grammar';

export default {
  search: 'Buscar',
  subject: 'Matéria',
  age: 'Idade',
  any: 'Todas',
  subjects: {
    reading: 'Leitura e escrita',
    maths: 'Matemática',
    science: 'Ciências',
    geography: 'Geografia',
    history: 'História',
    arts: 'Arte',
    sport: 'Educação física',
    computing: 'Computação',
    english: 'Inglês',
    spanish: 'Espanhol',
    general: 'Cultura',
  },
  // The nine years of the ensino fundamental start at six.
  aged: (age: number) => (age >= 6 && age <= 14 ? `${age} anos (${age - 5}º ano)` : `${age} anos`),
  ages: (from: number, to: number) => `${from} a ${to} anos`,
  words: (count: number) => counted(count, { one: 'palavra', other: 'palavras' }),
  found: (count: number) => counted(count, { one: 'tema', other: 'temas' }),
  none: 'Nenhum tema com essa busca. Os de inglês e de espanhol ficam nesses idiomas.',
  clear: 'Limpar a busca',
  showAll: 'Mostrar todos',
  showFewer: 'Mostrar menos',
  copy: 'Copiar para editar',
  copyOf: (title: string) => `${title} (cópia)`,
  copyFailed: 'Não deu para copiar o tema. Confira a conexão e tente de novo.',
};
