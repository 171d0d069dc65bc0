import type source from '../pt-BR/ranking';
import { counted, number, plural } from './grammar';

export default {
  solved: (count) => counted(count, { one: 'word', other: 'words' }),
  lasted: 'to the end',
  outIn: (round) => `out in round ${round}`,
  tieBreak: (figures) => `tie-break: ${figures.join(', ')}`,
  guesses: (count) => counted(count, { one: 'guess', other: 'guesses' }),
  timeMs: (ms) => `${number(ms / 1000)} s`,
  left: 'left the room',
  winningTeams: (count) => plural(count, { one: 'Winning team', other: 'Winning teams' }),
  yourTeamWon: 'Your team won!',
  teamWon: (name) => `Team ${name} won!`,
  teamsTied: 'A tie between teams!',
  interrupted: 'Round interrupted',
  interruptedHint: 'An interrupted round counts only for those who had finished it.',
} satisfies typeof source;
