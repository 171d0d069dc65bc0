import type source from '../pt-BR/crowd';
import { number } from './grammar';

export default {
  crowd: 'The crowd',
  question: 'Who wins the round?',
  pickHint: 'Pick before someone solves the word.',
  sprintHint: 'Pick before half time.',
  picked: (name) => `Your pick: ${name}.`,
  closed: 'Picks for this round have closed.',
  soon: 'Once the match starts, pick who wins each round.',
  right: (name) => `You were right: ${name} won!`,
  wrong: (name) => `${name} didn’t win this time.`,
  score: (right, made) => `You got ${right} of ${made} right`,
  picks: (count) => `Picks: ${number(count)}`,
  everyone: 'All players',
  choose: 'Choose…',
  favourites: (count) => `The crowd’s picks (${number(count)})`,
} satisfies typeof source;
