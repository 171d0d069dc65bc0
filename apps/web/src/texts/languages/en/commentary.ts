import type source from '../pt-BR/commentary';
import { counted } from './grammar';

export default {
  'first-try': () => 'got it on the first try!',
  'first-to-solve': (tries) => `first to solve it, in ${tries} guesses`,
  'solved-on-last-try': () => 'got it on the last try!',
  solved: (tries) => `solved it in ${tries} guesses`,
  'words-solved': (words) => `${counted(words, { one: 'word', other: 'words' })} solved`,
  'boards-solved': (boards) => `${counted(boards, { one: 'board', other: 'boards' })} solved`,
  'one-missing-last-try': () => 'one letter missing, last try',
  'one-missing': () => 'just one letter missing',
  'all-letters': () => 'has every letter, and needs the order',
  'all-placed': () => 'has found every letter’s place',
  'strong-start': (letters) => `found ${letters} letters straight away`,
  'letters-placed': (letters) =>
    `has ${counted(letters, { one: 'letter', other: 'letters' })} in place`,
  'letters-found': (letters) => `has found ${letters} letters`,
  'takes-lead': (words) => `takes the lead with ${counted(words, { one: 'word', other: 'words' })}`,
  'takes-match-lead': (points) => `takes the lead with ${points} points`,
  leads: (points) => `is ahead with ${points} points`,
} satisfies typeof source;
