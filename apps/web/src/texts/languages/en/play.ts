import type source from '../pt-BR/play';
import { counted } from './grammar';

export default {
  roundLabel: 'Round',
  round: (round, rounds) => `Round ${round} of ${rounds}`,
  word: (place) => `Word ${place}`,
  rank: (rank) => `#${rank}`,
  yourRank: (rank) => `You are ranked #${rank}`,
  youAre: (nickname) => `You are ${nickname}`,
  opening: (round, length) => `${round}. Type a word of ${length} letters.`,
  clue: 'Clue:',
  listen: 'Listen, and write the word.',
  ciphered: 'A Caesar cipher. The key comes at half time.',
  cipherKey: (key) =>
    `Key ${key}: go back ${counted(key, { one: 'letter', other: 'letters' })} in the alphabet.`,
  incomplete: 'Not enough letters',
  out: 'You are out, but you can play on for fun.',
  got: (word) => `✓ ${word}!`,
  missed: 'That one got away.',
  giveUp: 'Give up this word',
  skip: 'Skip this word',
  giveUpHint: 'You keep the points for the letters you have placed. This can’t be undone.',
  confirmGiveUp: 'Yes, give up',
  confirmSkip: 'Yes, skip',
  keepTrying: 'Keep trying',
  opponents: 'Opponents',
  rivals: 'Closest opponents',
  nearestOf: (shown, all) => `The ${shown} closest to you, of ${all}`,
  rivalsSolved: (count, all) => `Opponents who have solved it: ${count} of ${all}.`,
  bestRival: (count) =>
    `The best opponent has solved ${counted(count, { one: 'word', other: 'words' })}.`,
  othersPlaying: 'The letters show once everyone has finished.',
  sittingOut: 'You can play again between rounds.',
} satisfies typeof source;
