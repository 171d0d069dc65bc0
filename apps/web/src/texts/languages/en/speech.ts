import type source from '../pt-BR/speech';

export default {
  sayWord: 'Say the word',
  readClue: 'Read the clue',
  hearClue: 'Hear the clue',
  test: 'Test the voice',
  noVoice: (language) =>
    `This device has no voice for ${language}. Use another browser or device, or read aloud yourself: the word is in the console, under “Answer”.`,
  cannotRead: 'This device can’t read the clue',
  needsHost: 'This screen is not sent the word. Say it from the host console.',
  faults: {
    blocked: 'The browser only speaks after a click in this window. Press the button.',
    failed: 'The voice failed. Try again, or read aloud yourself.',
  },
  reveal: 'Reveal a letter',
  revealedTo: (name) => `A letter was revealed to ${name} alone`,
  revealedToAll: 'A letter was revealed to everyone',
} satisfies typeof source;
