import type source from '../pt-BR/settings';
import { counted } from './grammar';

export default {
  mode: 'Mode',
  modes: { race: 'Race', sprint: 'Sprint', survival: 'Survival' },
  modeHints: {
    race: 'Everyone has the same word. Fewer guesses beat speed.',
    sprint: 'One clock, each at their own pace. Most words solved wins.',
    survival:
      'Whoever fails is out or, if all solve it, whoever comes last. Those who are out play on.',
  },
  rounds: 'Rounds',
  words: 'Words',
  mostRounds: (rounds: number) => `The most: ${rounds} rounds`,
  wholeList: 'The whole list',
  time: 'Time per round',
  totalTime: 'Total time',
  noClock: 'No clock',
  language: 'Word language',
  length: 'Letters',
  teams: 'Teams',
  noTeams: 'No teams',
  boards: 'Boards',
  boardCount: (boards, tries) => `${boards} (${tries} guesses)`,
  more: 'More options',
  strictness: 'Difficulty',
  strictnesses: { free: 'Free', hard: 'Hard', strict: 'Strict' },
  strictnessHints: {
    free: 'Any word, at any time.',
    hard: 'Letters found must be used, and green ones stay in place.',
    strict: 'Only a word that could still be the answer.',
  },
  accents: {
    label: 'Accents count',
    hint: 'Only the whole spelling wins: CAFE does not pass for CAFÉ.',
  },
  anyGuess: { label: 'Accept any guess', hint: 'Even one that is not in the dictionary.' },
  shuffle: { label: 'Shuffle the list', hint: 'Words come in random order.' },
  cipher: {
    label: 'Coded clues',
    hint: 'Clues are in a Caesar cipher, and the key appears at half time.',
  },
  firstLetter: { label: 'Give the first letter' },
  readAloud: {
    label: 'Clues read aloud',
    hint: 'The projector reads each clue, and pupils can hear it on their own device.',
  },
  dictation: {
    label: 'Dictation',
    hint: 'The projector or the console says the word. It never goes to pupils’ devices.',
  },
  ownWords: {
    label: 'Different words by group',
    hint: 'Like versions of an exam: a shouted answer is no use to a neighbour.',
  },
  nicknames: {
    label: 'Random nicknames',
    hint: 'Whoever joins gets a nickname instead of typing a name.',
  },
  countdown: 'Countdown',
  maxPlayers: 'Player limit',
  alsoChanged: (changes) => `That changes another option too. ${changes}`,
  turnedOff: (setting) => `${setting}: off`,
  roundCount: (count) => counted(count, { one: 'round', other: 'rounds' }),
  letterCount: (count) => `${count} letters`,
  listOf: (count) => `List of ${counted(count, { one: 'word', other: 'words' })}`,
  boardsAtOnce: (count) => `${count} boards`,
  teamCount: (count) => `${count} teams`,
  longest: (duration) => `The match lasts at most ${duration}.`,
  endless: 'With no clock, each round lasts until everyone has finished.',
} satisfies typeof source;
