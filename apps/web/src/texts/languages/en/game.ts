import { teamName } from '@letreiro/core';
import type source from '../pt-BR/game';
import { counted, plural } from './grammar';

export default {
  keyboard: { keyboard: 'Keyboard', submit: 'Enter', erase: 'Delete' },
  standings: {
    standings: 'Standings',
    podium: 'Podium',
    you: 'you',
    place: (rank) => `Rank ${rank}`,
    points: (points) => counted(points, { one: 'point', other: 'points' }),
    more: (count) => `and ${count} more`,
  },
  notes: {
    bot: 'bot',
    spare: 'spare seat',
    out: 'out',
  },
  teams: {
    name: (team) => teamName(team, 'en'),
    teams: 'Teams',
  },
  reveal: {
    heading: (count) => plural(count, { one: 'The word was', other: 'The words were' }),
    define: (word) => `${word}: look it up`,
    meaning: 'Look it up',
    solvedBy: (solved, total) => `Solved by ${solved} of ${total}`,
  },
  sharedBoard: {
    turnOf: 'Next to guess:',
    solvedBy: 'Solved by',
    unsolved: 'No team solved it',
    paused: 'Paused',
    howToType: 'Type the team’s guess and press Enter.',
  },
  pause: {
    title: 'Game paused',
    hint: 'The clock has stopped, and boards stay covered until the game resumes.',
    outage: 'The server was away, so the round was paused and nobody lost time.',
  },
  reactions: {
    reactions: 'Reactions',
    clap: 'Applause',
    wow: 'Wow',
    laugh: 'Laugh',
    fire: 'On fire',
    think: 'Thinking',
    heart: 'Heart',
  },
  analysisButton: { open: 'See analysis', title: 'Round analysis' },
  seatMenu: {
    pause: 'Pause',
    resume: 'Resume',
    end: 'End the round',
    finish: 'End the match',
    lock: 'Lock the room',
    reactions: 'Allow reactions',
    invite: 'Invite',
    elsewhere: 'Continue elsewhere',
    keepPrivate:
      'Open this link in another browser or device. It is yours alone: whoever has it plays as you.',
    copyPrivate: 'Copy private link',
    spare: 'New player in this tab',
  },
} satisfies typeof source;
