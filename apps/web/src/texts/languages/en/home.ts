import type source from '../pt-BR/home';
import { counted } from './grammar';

export default {
  tagline: 'Who finds the word first? Play live with your friends or your class, with no account.',
  create: 'Create a room',
  bots: 'Race against bots',
  player: 'Guest',
  code: 'Room code',
  join: 'Join',
  badCode: 'A code has six letters and digits, with no vowels. Check it and try again.',
  more: 'Other ways to play',
  pages: {
    solo: { title: 'Play alone', about: 'The daily word and endless practice' },
    challenge: { title: 'Challenge someone', about: 'Choose the word and send the link' },
    classroom: { title: 'Host a class', about: 'Your words, a projector and a report' },
    history: { title: 'My rooms', about: 'Review, compare and repeat' },
    desk: { title: 'My desk', about: 'Open your classes, lists and streaks on another device' },
  },
  resume: 'Pick up where you left off',
  clubKinds: { class: 'Class', friends: 'Club' },
  allClubs: 'All classes and clubs',
  daily: 'Daily word',
  inARow: (days) => counted(days, { one: 'day in a row', other: 'days in a row' }),
  dailyWaits: 'Today’s is waiting',
  recent: 'Return to a room',
  phases: { lobby: 'Waiting', playing: 'In play', finished: 'Finished' },
  players: (count) => counted(count, { one: 'player', other: 'players' }),
} satisfies typeof source;
