import type source from '../pt-BR/projector';

export default {
  goTo: 'Go to',
  andType: 'and type the code',
  range: {
    network: 'Use the same wifi as this computer, and turn off mobile data.',
    computer: 'This computer is not on a network, so no other device can open the link.',
  },
  keys: 'Space advances · P pauses',
  space: 'Space advances',
  takeTurns: 'One board, and one guess from each team in turn.',
  atTheDoor: (count) => `${count} waiting: let them in from the console`,
  ownWords: 'Your neighbour may have another word: look at your screen.',
  leaders: 'In the lead',
  noLeaders: 'Who will score first?',
  thanks: 'Thanks!',
} satisfies typeof source;
