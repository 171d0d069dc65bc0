import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLUED, play, steps } from '../../test/random-play';
import { copied, lexicon, Table, WORDS } from '../../test/table';
import { addResult, NO_SCORE } from '../points';
import { evolve, newRoom } from './evolve';

const settings = fc
  .tuple(
    fc.constantFrom('friends', 'classroom'),
    fc.constantFrom(
      {},
      { mode: 'sprint' },
      { mode: 'survival' },
      { boards: 2 },
      { ownWords: true },
    ),
    fc.constantFrom({}, { words: CLUED }, { words: CLUED, cipher: true, shuffle: true }),
    fc.record({
      teams: fc.constantFrom(0, 2),
      countdownSeconds: fc.constantFrom(0, 3),
      adaptivePace: fc.boolean(),
    }),
  )
  .map(([kind, ...parts]) => Object.assign({ kind, rounds: 2 }, ...parts));

const special = fc.constantFrom(
  { kind: 'classroom', teams: 3, sharedBoard: true, words: CLUED },
  { kind: 'challenge', words: ['corda'] },
  { kind: 'challenge', rounds: 3, roundSeconds: 60 },
  { kind: 'homework', words: CLUED, closesAt: 1_300_000 },
  { kind: 'classroom', words: CLUED, firstLetter: true, dictation: true },
  { kind: 'solo' },
);

test.for(['whole', 'lean'])('for every role, %s messages fold into a fresh snapshot', (form) => {
  fc.assert(
    fc.property(fc.oneof({ arbitrary: settings, weight: 5 }, special), steps, (given, script) => {
      const table = new Table(given);
      table.isLean = form === 'lean';
      const compare = () => {
        for (const { actor, view } of table.followers) expect(view).toEqual(table.view(actor));
      };
      let compared = 0;
      // Comparing is most of the cost, and many steps are refused and store nothing.
      const afterEach = () => {
        if (table.log.length > compared) compare();
        compared = table.log.length;
      };
      play(table, script, { afterEach });
      compare();
    }),
    { numRuns: 120 },
  );
});

test('a log read back gives the same room, in which each score is the sum of its rounds', () => {
  fc.assert(
    fc.property(fc.oneof(settings, special), steps, (given, script) => {
      const table = new Table(given);
      play(table, script);
      const [first, ...rest] = copied(table.log);
      const room = newRoom(first.event);
      for (const { event, at } of rest) evolve(room, event, at);
      expect(room).toEqual(table.room);
      for (const { score, plays } of room.matches.flatMap(({ cards }) => [...cards.values()])) {
        expect(plays.flatMap(({ result }) => result ?? []).reduce(addResult, NO_SCORE)).toEqual(
          score,
        );
      }
    }),
  );
});

/** Other letters and other accents, but the same marks. */
const SWAPS = Object.fromEntries(
  [...'abcdeimnoprstuvx'].map((from, i) => [from, 'fghjklqwyzábéçõu'[i]]),
);
const disguise = (word) => [...word].map((letter) => SWAPS[letter]).join('');
const plain = (word) => word.normalize('NFD').replace(/\p{M}/gu, '');
const DISGUISED = {
  ...lexicon,
  spelling: (key) => [...WORDS, 'bosta'].map(disguise).find((word) => plain(word) === key),
  answers: () => WORDS.map(disguise),
  isRudeGuess: (key) => key === plain(disguise('bosta')),
};

test('until the reveal, matches with different words and the same marks look alike to outsiders', () => {
  fc.assert(
    fc.property(settings, steps, (given, script) => {
      // Only the first clue is ever due, so the twin has other clues for the later rounds.
      const hide = ({ word, clue, picture }, index) => ({
        word: disguise(word),
        clue: index < 2 ? clue : 'Later',
        picture: index < 2 ? picture : '❓',
      });
      const inOrder = { ...given, shuffle: false };
      const tables = [
        new Table(inOrder),
        new Table({ ...inOrder, words: given.words?.map(hide) }, DISGUISED),
      ];
      // A letter for one pupil must not show. One for all is meant to.
      const discreet = script.map(([type, who, n]) => [
        type,
        who,
        type === 'reveal-letter' ? 1 : n,
      ]);
      play(tables[0], discreet);
      play(tables[1], discreet, { spell: disguise });

      const outsiders = given.kind === 'friends' ? [0, 1] : [0];
      for (const outsider of outsiders) {
        const [seen, twin] = tables.map(({ followers }) => {
          const heard = followers[outsider].heard.map((message) => JSON.stringify(message));
          const reveal = heard.findIndex((message) => /"phase":"(results|finished)"/.test(message));
          return reveal < 0 ? heard : heard.slice(0, reveal);
        });
        expect(seen.length).toBeGreaterThan(4);
        expect(seen).toEqual(twin);
      }
    }),
  );
});
