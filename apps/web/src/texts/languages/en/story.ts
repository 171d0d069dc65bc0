import type source from '../pt-BR/story';
import { counted, number } from './grammar';

const words = (count: number) => counted(count, { one: 'word', other: 'words' });

export default {
  title: 'How the round went',
  legend: 'Beside each guess: how many words still fitted',
  left: (counts) => `Words that still fitted after each guess: ${counts}`,
  roundWinner: 'Won the round',
  gained: (points) => `+${number(points)} points`,
  best: 'Best guess',
  luckiest: 'Luckiest guess',
  cut: (before, after) => `from ${words(before)} to ${number(after)}`,
  hit: (before) => `found among ${words(before)}`,
  won: (name) => `${name} wins!`,
  tie: 'A tie for first place!',
  bestTeams: 'Best teams',
  bestPlayers: 'Best players',
  lead: 'The fight for the lead',
  round: (round) => `Round ${round}`,
  shortRound: (round) => `R${round}`,
  place: (rank) => `#${rank}`,
  awards: 'Awards',
  awardsHint: 'First for those off the podium',
  awardNames: {
    comeback: 'Comeback',
    sharpest: 'Sharpest',
    luckiest: 'Luckiest',
    improved: 'Most improved',
    quickest: 'Quickest',
  },
  awardFigures: {
    comeback: (places) => `climbed ${places} places`,
    sharpest: (skill) => `skill ${skill} of 100`,
    luckiest: (luck) => `luck ${luck} of 100`,
    improved: (points) => `+${number(points)} points a word`,
    quickest: (seconds) => `solved in ${number(seconds)} s`,
  },
  replays: 'This room’s matches',
  replay: (match) => `Replay match ${match}`,
} satisfies typeof source;
