import type source from '../pt-BR/lobby';
import { counted } from './grammar';

export default {
  room: {
    welcome: (name) => `You’re in, ${name}!`,
    invite: 'Bring your friends',
    match: 'The match',
    start: 'Start',
    waitingFor: {
      host: 'Waiting for the host to start…',
      teacher: 'Waiting for the teacher to start…',
    },
    hostAway: 'The host is away.',
    secondTab: 'You are already in this room in another tab.',
    unranked: 'You have access to the answers, so you play unranked.',
    sitOut: 'Just watch the next rounds',
    players: (count) => counted(count, { one: 'player', other: 'players' }),
    spectators: (count) => `${count} watching`,
    more: (count) => `and ${count} more`,
    you: 'you',
    host: 'host',
    spare: 'spare seat',
    watching: 'watching',
    away: 'offline',
    wins: (count) => counted(count, { one: 'win', other: 'wins' }),
    levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
    bot: (level) => `${level.toLowerCase()} bot`,
    addBot: (level) => `${level} bot`,
    remove: (name) => `Remove ${name}`,
    restore: (name) => `Bring ${name} back`,
    changeTeam: (name, team) => `Move ${name} to another team (${team})`,
    balance: 'Balance teams',
  },
  words: {
    words: 'Words',
    choose: 'Choose words',
    use: 'Use these words',
    listOf: (count) => `My list (${count})`,
    sources: { dictionary: 'Dictionary', pack: 'Pack', list: 'My list' },
    hints: {
      dictionary: 'Common words, drawn for each round.',
      pack: 'Words on a theme, with clues. Packs are public, so only some are drawn.',
      list: 'Since you know the answers, you play unranked.',
    },
  },
} satisfies typeof source;
