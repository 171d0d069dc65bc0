import type source from '../pt-BR/lesson';

export default {
  purpose: 'What is the lesson for?',
  homePurpose: 'What is the homework for?',
  purposes: {
    'first-words': 'First words',
    spelling: 'Spelling',
    vocabulary: 'Vocabulary',
    competition: 'Competition',
  },
  hints: {
    'first-words': 'Pictures, a spoken clue and the first letter. No clock.',
    spelling: 'A dictation in which accents count.',
    vocabulary: 'Find a subject’s words from their clues.',
    competition: 'No help, and two minutes a word.',
  },
  homeHints: { spelling: 'Accents count. There is no dictation at home: pupils go by the clues.' },
  project: 'Create and project',
} satisfies typeof source;
