import type source from '../pt-BR/spectators';

export default {
  see: 'Spectators see',
  levels: { colours: 'Colours', odds: 'Odds', letters: 'Letters' },
  hints: {
    colours: 'Only the colours of each guess, until the word is revealed.',
    odds: 'The colours, each player’s chance of winning and, with dictionary words, how many are left.',
    letters: 'Every guess as it is made. For finals in a hall, and streams with a delay.',
  },
  warnings: {
    odds: 'Spectators see everyone’s odds, and a player can watch in a second tab.',
    letters: 'Spectators see every letter, and a player can watch in a second tab.',
  },
  afterSolving: 'Whoever solves the word then sees the others’ letters.',
  seeingLetters: 'You can see the others’ letters now. Keep the secret!',
  crowd: {
    label: 'The crowd takes part',
    hint: 'Spectators react, and pick who will win the round.',
  },
  leaders: 'Leaders',
  you: 'You',
  noPoints: (players) => `${players} playing · nobody has scored yet`,
} satisfies typeof source;
