import type source from '../pt-BR/join';
import { counted, plural } from './grammar';

export default {
  playOrWatch: 'Play or watch?',
  yourName: 'What’s your name?',
  challenged: 'You’ve been challenged!',
  ownChallenge: 'This is your own challenge',
  seeAttempts: 'See who has played',
  players: (count) =>
    count === 0
      ? 'Nobody has joined yet'
      : `${counted(count, { one: 'player', other: 'players' })} in the room`,
  name: 'Your name',
  partner: (place) => `Name of person ${place}`,
  addPartner: 'Someone else on this device',
  nicknames: (count) =>
    plural(count, {
      one: 'In this room you get a random nickname.',
      other: `You get ${count} random nicknames.`,
    }),
  nameNeeded: 'Type a name to join.',
  badName: 'That name won’t work. Use a few letters.',
  play: 'Play',
  watch: 'Just watch',
  console: 'Open the class console',
  locked: 'The room is locked. Ask the host to unlock it, then try again.',
  full: 'The room is full. Try again when a seat is free.',
  tooLate: 'Survival has already begun. You play for fun now, and compete in the next match.',
  running: 'The match has started. You join with the time that is left.',
  needsAdmission: 'The match has started. The teacher has to let you in.',
  sharedBoard: 'This class plays on one board, on the projector. You can watch from here.',
  spareTitle: 'New player in this tab',
  spareHint: 'Your other tabs stay as they are. Everyone will see that this is a spare seat.',
  keepSeat: 'Back to my seat',
  waiting: (name) => `Nearly there, ${name}!`,
  waitingHint: 'Waiting for the teacher to let you in…',
  removed: 'You were removed from the room',
  removedHint:
    'If it was a mistake, the host can undo it. Keep this page open and you will be back with your points.',
} satisfies typeof source;
