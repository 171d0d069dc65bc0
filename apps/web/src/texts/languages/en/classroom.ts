import type source from '../pt-BR/classroom';

export default {
  title: 'Host a class',
  history: 'My rooms',
  everyWeek: 'The same class every week?',
  myClasses: 'Keep its list and grades',
  label: 'Class name (optional)',
  labelExample: 'For example, 7B',
  way: 'How the class plays',
  phones: 'With phones',
  board: 'Without phones',
  phonesHint: 'Pupils join by QR code, with no account. Up to three can share a device.',
  boardHint: 'Teams take turns on one big board, and you type their guesses.',
  source: 'Where the words come from',
  sources: {
    dictionary: 'Dictionary',
    pack: 'Ready-made pack',
    own: 'My own list',
  },
  sourceHints: {
    dictionary: 'Common words, drawn at random. Nothing to prepare.',
    pack: 'A short story, and words with clues.',
    own: 'The words of your lesson. Prepare them before the projector is on.',
  },
  create: 'Create the room',
  noPack: 'Choose one of the packs.',
  noWords: 'Your list is empty. Type, paste or upload your words.',
  mendList: 'Fix or remove the marked words in your list.',
  checkReading: 'Check above how the list was read and, if all is well, press again.',
  answerDoubt: 'Answer the question about your list, above.',
  linesLeftOut:
    'Some lines were left out of the list. Check them above and, if all is well, press again.',
  repeat: {
    copied: 'Words and options copied. Just name the new class.',
    unknown: 'This browser has no such room to repeat.',
  },
} satisfies typeof source;
