import fc from 'fast-check';
import { isOwnPaceMatch } from '../src';
import { HOST, SPECTATOR, WORDS } from './table';

export const CLUED = WORDS.slice(0, 8).map((word, index) => ({
  word,
  clue: `Clue ${index}`,
  picture: ['🐝', '🌊'][index % 2],
}));

const OWN_STEPS = ['guess', 'give-up', 'ready', 'watch', 'leave', 'rejoin', 'go-on', 'set-name'];
const STEPS = [
  ...OWN_STEPS,
  ...Array(12).fill('guess'),
  ...[
    'sit',
    'sit',
    'wait',
    'wait',
    'vanish',
    'give-up',
    'ready',
    'ready',
    'watch',
    'start',
    'start',
  ],
  ...['pause', 'resume', 'resume', 'add-time', 'end', 'next', 'next', 'finish', 'admit', 'remove'],
  ...[
    'restore',
    'rename',
    'set-team',
    'balance-teams',
    'lock',
    'configure',
    'accept-word',
    'add-bot',
    'reveal-letter',
    'reveal-letter',
  ],
];
export const steps = fc.array(fc.tuple(fc.constantFrom(...STEPS), fc.nat(99), fc.nat(99)), {
  minLength: 20,
  maxLength: 90,
  size: 'max',
});

/** Plays random steps, with a follower for every role. `spell` turns each guess into another. */
export function play(table, script, { spell = (word) => word, afterEach = () => undefined } = {}) {
  const seats = [];
  const sit = (name, asHost) => {
    const seat = table.sit(name, { asHost });
    if (seat.seat) seats.push(table.follow(seat).actor);
  };
  table.follow(SPECTATOR);
  table.follow(HOST);
  ['Ana', 'Bia', 'Caio'].forEach((name, index) => sit(name, index === 2));
  table.host('start');
  for (const [type, who, n] of script) {
    const actor = seats[who % seats.length] ?? HOST;
    const word = spell([...WORDS, 'bosta', 'xxxxx'][n % 14]);
    const flag = n % 2 === 0;
    if (type === 'guess' && isOwnPaceMatch(table.room.settings)) table.nextWord(actor);
    if (type === 'sit') sit('Ana');
    else if (type === 'wait') table.wait(n * 2);
    else if (type === 'vanish') table.absent[flag ? 'add' : 'delete'](actor.seat);
    else if (OWN_STEPS.includes(type)) {
      table.send(actor, type, { word, watching: flag, ready: n % 4 > 0, name: 'Duda' });
    } else {
      table.host(type, {
        playerId:
          ['add-time', 'reveal-letter'].includes(type) && flag ? undefined : String((who % 5) + 1),
        ...{ word, name: 'Bia', team: n % 2, seconds: 30, locked: flag, level: 'easy' },
        settings: { teams: n % 2 ? 0 : 3 },
      });
    }
    afterEach();
  }
}
