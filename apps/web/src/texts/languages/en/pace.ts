import type source from '../pt-BR/pace';
import { counted } from './grammar';

export default {
  awaiting: (names, more) =>
    more > 0 ? `Waiting for ${names} and ${more} more` : `Waiting for ${names}`,
  goOn: 'Go on without waiting',
  undoTime: (seconds) =>
    `Someone was removed. The round ends in ${counted(seconds, { one: 'second', other: 'seconds' })}.`,
  awaitingAnyone: 'The next round starts when someone is back.',
  notReady: 'Not yet',
  deputy: 'The host has left. Until they are back, the controls are yours.',
  outOfMatch: 'You are out of this match, but you can play for fun.',
  addTime: 'More time for everyone',
  finishQuestion: 'End the match?',
  finishHint: 'The match ends for everyone, and the podium counts what has been played so far.',
  lastRoundHint:
    'This is the last round. Whoever is still playing misses the word, and the match ends.',
  changeQuestion: 'Leave the podium?',
  changeHint: 'Everyone goes back to the lobby, and this result leaves the screen.',
  changeName: 'Change my name',
  newName: 'New name',
  saveName: 'Save name',
  leave: 'Leave the room',
  leaveQuestion: 'Leave this room?',
  leaveHint:
    'The others go on without waiting for you. Your points stay, but you lose the word in play.',
  left: 'You have left the room',
  leftHint: 'If you go back, you keep your name and your points.',
  rejoin: 'Go back to the room',
} satisfies typeof source;
