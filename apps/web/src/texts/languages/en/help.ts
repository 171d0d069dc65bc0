import type source from '../pt-BR/help';

export default {
  title: 'How to play',
  goal: 'Find the word in a few guesses. After each one, the letters turn over and give hints.',
  marks: {
    c: 'Green and square: in the right place.',
    n: 'Blue, with a roof: the right letter in the right place, but its accent differs.',
    p: 'Amber and round: somewhere else.',
    a: 'Grey and small: not in the word.',
  },
  example: { answer: 'plane', guess: 'apple' },
  repeats:
    'Each letter of the answer counts once. If the word is PLANE, only one P of APPLE gets a colour, because PLANE has just one.',
  accents: 'Accents fill themselves in.',
  accentsCount: 'In this room accents count, so type them.',
  points: 'Fewer guesses always beat speed.',
} satisfies typeof source;
