import { defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': {
    heading: (count: number): string => (count === 1 ? 'A palavra era' : 'As palavras eram'),
    define: (word: string) => `${word}: ver no dicionário`,
    meaning: 'Ver no dicionário',
    solvedBy: (solved: number, total: number) => `Acertos: ${solved} de ${total}`,
  },
  en: {
    heading: (count) => (count === 1 ? 'The word was' : 'The words were'),
    define: (word) => `${word}: look it up`,
    meaning: 'Look it up',
    solvedBy: (solved, total) => `Solved by ${solved} of ${total}`,
  },
  es: {
    heading: (count) => (count === 1 ? 'La palabra era' : 'Las palabras eran'),
    define: (word) => `${word}: ver en el diccionario`,
    meaning: 'Ver en el diccionario',
    solvedBy: (solved, total) => `Aciertos: ${solved} de ${total}`,
  },
});
