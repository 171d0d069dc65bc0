import type source from '../pt-BR/common';
import { counted } from './grammar';

export default {
  controls: { close: 'Close' },
  confirm: { cancel: 'Cancel' },
  feedback: { loading: 'Loading…', oops: 'Oops' },
  frame: {
    home: 'Letreiro: home page',
    notFound: 'This page does not exist',
    checkLink: 'Check the link, or type the room code on the home page.',
    goHome: 'Go to the home page',
  },
  preferences: {
    title: 'Options',
    language: 'Interface language',
    theme: 'Theme',
    themes: { system: 'Automatic', light: 'Light', dark: 'Dark', contrast: 'High contrast' },
    sound: 'Sounds',
  },
  board: {
    marks: { c: 'correct', n: 'nearly: the accent differs', p: 'elsewhere', a: 'absent' },
    board: 'Your board',
    boardNumber: (number) => `Board ${number}`,
    row: (number) => `Guess ${number}`,
    tile: (number, letter) => `Letter ${number}: ${letter || 'empty'}`,
    sending: (word) => `Sending ${word}`,
    solved: (rows) => `Solved in ${counted(rows, { one: 'guess', other: 'guesses' })}`,
    progress: (rows, found, length) =>
      `${counted(rows, { one: 'guess', other: 'guesses' })}, ${found} of ${length} letters in place`,
  },
  sharing: {
    copied: 'Copied!',
    byHand: 'Select and copy',
    text: 'Text',
    qrCode: 'QR code of the link',
  },
  roomCode: {
    label: (code) => `Room code: ${code}`,
    hidden: 'Code hidden',
    streamer: 'Streamer mode',
    streamerHint: 'Hides the room code on the page, in the QR code and in the address bar.',
  },
  signboard: { timeLeft: 'Time left', paused: 'Clock paused', startsIn: 'Starts in' },
  room: {
    reconnecting: 'No connection. Reconnecting…',
    unavailable: 'The server cannot save. Trying again…',
    notLoaded: 'This part of the game did not load. Check the connection: nothing is lost.',
    retry: 'Try again',
    enter: 'Join the room',
    startOver: 'Join again',
    notFound: {
      title: 'Room not found',
      advice:
        'Check the code with whoever invited you. The room may also have expired or been deleted.',
    },
    notHost: {
      title: 'This page is for the room’s host',
      advice: 'Open it in the browser that created the room, or use the console’s private link.',
    },
    moved: {
      title: 'Your seat has moved to another device',
      advice: 'Carry on there: your points went with it.',
    },
    forbidden: {
      title: 'This link does not open the room',
      advice:
        'The link may be incomplete, the seat may have moved to another device, or the room takes no spectators.',
    },
    failed: {
      title: 'The game could not be opened',
      advice: 'Check the connection and reload the page.',
    },
  },
} satisfies typeof source;
