import type source from '../pt-BR/packs';
import { counted } from './grammar';

export default {
  search: 'Buscar',
  subject: 'Materia',
  age: 'Edad',
  any: 'Todas',
  subjects: {
    reading: 'Lectura y escritura',
    maths: 'Matemáticas',
    science: 'Ciencias',
    geography: 'Geografía',
    history: 'Historia',
    arts: 'Arte',
    sport: 'Educación física',
    computing: 'Informática',
    english: 'Inglés para brasileños',
    spanish: 'Español para brasileños',
    general: 'Cultura',
  },
  aged: (age) => `${age} años`,
  ages: (from, to) => `de ${from} a ${to} años`,
  words: (count) => counted(count, { one: 'palabra', other: 'palabras' }),
  found: (count) => counted(count, { one: 'tema', other: 'temas' }),
  none: 'Ningún tema coincide con la búsqueda. Cada idioma de palabras tiene sus propios temas.',
  clear: 'Borrar la búsqueda',
  showAll: 'Mostrar todos',
  showFewer: 'Mostrar menos',
  copy: 'Copiar para editar',
  copyOf: (title) => `${title} (copia)`,
  copyFailed: 'No se pudo copiar el tema. Revisa la conexión e inténtalo de nuevo.',
} satisfies typeof source;
