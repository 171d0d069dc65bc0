import type source from '../pt-BR/own-pace';
import { counted } from './grammar';

const words = (count: number) => counted(count, { one: 'word', other: 'words' });

export default {
  homework: 'Homework',
  word: (number, of) => `Word ${number} of ${of}`,
  homeworkRules: (count) =>
    `${words(count)}, at your own pace. You can stop and go on later, even in the middle of a word.`,
  challengeRules: (count) =>
    `${words(count)}. Those who played before you race beside your board, in the time that they took.`,
  closes: (when) => `Closes ${when}.`,
  closed: 'Time is up.',
  start: 'Start',
  next: 'Next word',
  mayStop: 'You can stop here: what you have done is saved.',
  solvedIn: (guesses) => `Solved in ${guesses}`,
  missed: 'Missed it',
  missedTitle: 'Not this time',
  toldAtClosing: 'Come back when the homework closes to see the words that you missed.',
  total: (solved, of) => `You solved ${solved} of ${of}`,
  handedIn: 'Your homework is handed in.',
  notPlayed: 'You did not play in time',
  yourWords: 'Your words',
  notStarted: 'not started',
  finished: (solved, of) => `solved ${solved} of ${of}`,
  at: (number) => `on word ${number}`,
  share: 'Share',
} satisfies typeof source;
