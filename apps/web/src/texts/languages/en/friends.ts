import type source from '../pt-BR/friends';

export default {
  keep: 'Keep playing together',
  pitch:
    'You become a club, with one lasting link and a table that adds up your matches. This one is the first.',
  clubName: 'Club name',
  nameFor: (name) => `${name}’s club`,
  create: 'Create club',
  isClub: 'This room belongs to a club, and its matches count for the season.',
  join: 'Join the club',
  nameTaken:
    'Someone in the club has that name. If it is you, ask whoever made the club for your access link; if not, use another name.',
  open: 'Open the club',
  playFor: (club) => `It counts for the season of ${club}.`,
  play: 'Play',
  notMe: 'I am someone else',
  season: (number) => `Season ${number}`,
  winners: (names) => `🏆 Won by ${names}`,
  solvedIn: (guesses) => `Solved in ${guesses}`,
  missed: 'Missed it',
  played: 'Has played',
  noSpoilers: 'The results show once you have played.',
} satisfies typeof source;
