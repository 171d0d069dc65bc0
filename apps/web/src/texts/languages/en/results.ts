import type source from '../pt-BR/results';
import { counted } from './grammar';

export default {
  solved: (guesses) =>
    guesses === 1 ? 'Solved on the first guess!' : `Solved in ${guesses} guesses!`,
  failed: 'Not this time',
  playsNext: 'You join in the next round',
  watching: 'You are watching',
  wordsSolved: (count) => `You solved ${counted(count, { one: 'word', other: 'words' })}`,
  tries: (count) => counted(count, { one: 'guess', other: 'guesses' }),
  unsolved: 'not solved',
  putOut: 'You were knocked out this round, but you can keep playing.',
  youWon: 'You won!',
  won: (name) => `${name} won!`,
  tie: 'A tie for first place!',
  matchOver: 'The match is over',
  yourPlace: (rank, points) => `You finished #${rank}, with ${points}.`,
  placeOf: (rank, players) => `#${rank} of ${players}`,
  yourRounds: 'Your rounds',
  matchesWon: 'Matches won',
  share: 'Share',
  replay: 'Watch replay',
  changeSettings: 'Change settings',
  report: 'Report',
  ready: 'Ready!',
  rematch: 'Rematch',
  startNow: 'Start now',
  nextIn: (seconds) => `Next in ${seconds}\u00a0s`,
  readyCount: (ready, all) => `Ready: ${ready} of ${all}`,
  wantsRematch: (name) => `${name} wants a rematch!`,
  teacherGoesOn: 'The teacher starts the next round.',
} satisfies typeof source;
