import type source from '../pt-BR/club';
import { counted } from './grammar';

export default {
  gone: 'This club no longer exists',
  goneAdvice: 'Check the link. The club may have been deleted, or left unused for too long.',
  gameOn: (players) =>
    `A match is on, with ${counted(players, { one: 'player', other: 'players' })}`,
  noGame: 'Nobody is playing now',
  enterGame: 'Join the match',
  startGame: 'Start a match',
  startChallenge: 'Start a challenge',
  challengeHint: (words, days) =>
    `A challenge has ${words} words, and everyone has ${days} days to play them.`,
  enterChallenge: 'Open the challenge that is on',
  yourName: 'Your name',
  nameHint: 'If you have played with this group, use the same name to keep your results.',
  invite: 'Send the club’s link',
  seasonLabel: 'Season',
  noMatches: 'No match in this season',
  columns: { rank: 'Rank', name: 'Name', wins: 'Wins', played: 'Matches', points: 'Points' },
  streak: (wins) => `🔥 ${wins} in a row`,
  bestStreak: (wins) => `best run of ${wins}`,
  headToHead: 'Head to head',
  whose: 'Records of',
  duel: { rival: 'Against', won: 'Won', drawn: 'Drew', lost: 'Lost' },
  champions: 'Champions',
  wins: (count) => counted(count, { one: 'win', other: 'wins' }),
  newSeason: 'New season',
  newSeasonQuestion: 'End this season?',
  newSeasonHint:
    'The leader joins the champions, and the table starts again from zero. Old seasons are kept.',
  daily: 'Daily word',
  noDaily: 'Nobody in the club has played today yet.',
  playDaily: 'Play the daily word',
  earlierDays: 'Earlier days',
  access: 'Access and members',
  ownLink: 'Copy my access link',
  ownLinkHint:
    'It opens the club as you on another device, or if this browser is cleared. Keep it to yourself.',
  memberLink: 'Access link',
  remove: 'Remove',
  removeQuestion: (name) => `Remove ${name}?`,
  removeHint: 'The name and results go from the club and its rooms, for good.',
  deleteClub: 'Delete the club',
  deleteQuestion: 'Delete the club for everyone?',
  deleteHint: 'Its seasons and rooms go, and its link stops working. This cannot be undone.',
  kept: (days, until) =>
    `The club is kept for ${days} days after its last use: for now, until ${until}.`,
} satisfies typeof source;
