import type source from '../pt-BR/packs';
import { counted } from './grammar';

export default {
  search: 'Search',
  subject: 'Subject',
  age: 'Age',
  any: 'Any',
  subjects: {
    reading: 'Reading and writing',
    maths: 'Maths',
    science: 'Science',
    geography: 'Geography',
    history: 'History',
    arts: 'Arts',
    sport: 'Sport',
    computing: 'Computing',
    english: 'English for Brazilians',
    spanish: 'Spanish for Brazilians',
    general: 'Culture',
  },
  aged: (age) => `${age} years`,
  ages: (from, to) => `ages ${from} to ${to}`,
  words: (count) => counted(count, { one: 'word', other: 'words' }),
  found: (count) => counted(count, { one: 'pack', other: 'packs' }),
  none: 'No pack fits this search. Each language of words has packs of its own.',
  clear: 'Clear the search',
  showAll: 'Show all',
  showFewer: 'Show fewer',
  copy: 'Copy to edit',
  copyOf: (title) => `${title} (copy)`,
  copyFailed: 'The pack could not be copied. Check the connection and try again.',
} satisfies typeof source;
