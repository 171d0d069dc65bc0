import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { HOST_KNOWS_ALL, Knowledge } from '../../test/knowledge';
import { CLUED, play, steps } from '../../test/random-play';
import { lexicon, SPECTATOR, Table, WORDS } from '../../test/table';
import { isOwnPaceMatch, KINDS, SPECTATORS_SEE } from '..';
import { MODE_NAMES } from '../modes';
import { evolve, glimpsesFrom, newRoom, publish, resolveSetup, vantageOf } from '.';
import { viewFor, winnersByRound } from '.';

const WAYS = {
  ...Object.fromEntries(MODE_NAMES.map((mode) => [mode, { mode }])),
  'two boards': { boards: 2 },
  groups: { ownWords: true },
  'a sprint in groups': { mode: 'sprint', ownWords: true },
  'teams in groups, at an adaptive pace': { teams: 2, ownWords: true, adaptivePace: true },
  'dictation from a first letter': { dictation: true, firstLetter: true },
  'a shared board': { sharedBoard: true, teams: 2 },
};

const SOURCES = [
  {},
  { words: CLUED },
  { words: CLUED, cipher: true, shuffle: true },
  { words: CLUED, firstLetter: true, readAloud: true },
  { words: CLUED.slice(0, 1), rounds: 1 },
  { words: CLUED.slice(0, 2), rounds: 1 },
];

/** Random steps seldom get through a whole sprint, so each script ends with a rematch. */
const REMATCH = ['finish', 'start', 'wait', 'guess', 'guess'].map((type, n) => [type, n, n]);

/** The settings that a kind allows with a way of playing, with three rounds if it can have them. */
function allowed(kind, way) {
  const daily = { day: '2026-01-01', answers: WORDS.slice(0, way.boards ?? 1) };
  const closing = kind === 'homework' ? { closesAt: 1_300_000 } : {};
  const [long, short] = [3, 1].map((rounds) =>
    SOURCES.map((source) => ({ kind, ...way, rounds, ...closing, ...source }))
      .filter((given) => given.rounds === rounds && resolveSetup(given, lexicon).ok)
      .flatMap((given) => [0, 3].map((countdownSeconds) => ({ ...given, countdownSeconds })))
      .map((given) => (kind === 'daily' ? { ...given, daily } : given)),
  );
  // A challenge of one word is a way of its own.
  return long.length > 0 && kind !== 'challenge' ? long : [...long, ...short];
}

function roomOf([first, ...rest], disguise) {
  const room = newRoom(disguise(first.event));
  for (const { event, at } of rest) evolve(room, disguise(event), at);
  return room;
}

/** A count follows from a guess's letters, so for one who may not know it, it is those letters. */
function glimpsesOf(room, { actor, knowledge }) {
  const vantage = vantageOf(room, actor, actor.sees ?? 'letters');
  const bandsOf = ({ rows }) => rows.map(({ key }) => [knowledge.mayCount ? 0 : key]);
  return vantage && glimpsesFrom(room, vantage, bandsOf);
}

/** All that a connection can get at an event: the news, and a snapshot with its private parts. */
function sent(room, event, viewer) {
  const { row, ...news } = publish(room, event);
  return JSON.stringify([
    news,
    row && news.seats.includes(viewer.actor.seat) && row,
    viewFor(room, viewer.actor),
    glimpsesOf(room, viewer),
    room.match && winnersByRound(room, room.match),
  ]);
}

/** Goes through a log beside a twin for each actor, in which only what it may know is the same. */
function expectTwinsAlike(log, actors) {
  const room = newRoom(log[0].event);
  const seats = [];
  const viewers = actors.map((actor) => ({ actor, knowledge: new Knowledge(actor) }));
  for (const [index, { event, at }] of log.entries()) {
    if (index > 0) evolve(room, event, at);
    // Clues in full, so that each can be disguised until it is known.
    if (event.type === 'match-started') event.puzzles = room.match.puzzles;
    if (event.type === 'seat-taken') seats.push(event.profile.id);
    const view = viewFor(room, SPECTATOR);
    const plays = seats.map((seat) => ({ seat, play: viewFor(room, { seat }, view).me.play }));

    for (const viewer of viewers) {
      const { actor, knowledge } = viewer;
      const knownBefore = knowledge.size;
      knowledge.learn(event, view, plays);
      const twinEvent = knowledge.disguise(event);
      if (viewer.twin && knowledge.size === knownBefore) evolve(viewer.twin, twinEvent, at);
      else viewer.twin = roomOf(log.slice(0, index + 1), (past) => knowledge.disguise(past));

      if (actor.seat && !seats.includes(actor.seat)) continue;
      const [real, twin] = [sent(room, event, viewer), sent(viewer.twin, twinEvent, viewer)];
      if (real === twin) continue;
      expect(JSON.parse(real), `${JSON.stringify(actor)} at ${event.type}`).toEqual(
        JSON.parse(twin),
      );
    }
  }
}

/** Those of a table's followers from whom something is kept. */
const actorsAt = ({ followers, room }) =>
  followers
    .map(({ actor }) => actor)
    .filter(({ host }) => !(host && HOST_KNOWS_ALL.includes(room.settings.kind)));

/** A last match that has every role: one seat sits out, one solves, one gives up, and the others play on. */
function playEveryRole(table) {
  table.host('finish');
  const [sitter, solver, quitter, rival] = Array.from({ length: 4 }, () => table.sit('Lu'));
  const seats = [sitter, solver, quitter, rival].filter(({ seat }) => seat);
  for (const seat of seats) {
    table.host('admit', { playerId: seat.seat });
    table.follow(seat);
  }
  if (!seats.includes(solver)) return;
  table.send(sitter, 'watch', { watching: true });
  table.host('start');
  table.wait(3);
  const everyoneGuesses = (word) => actorsAt(table).forEach((actor) => table.guess(actor, word));
  everyoneGuesses('salao');
  const play = table.room.match?.cards.get(solver.seat)?.play;
  table.guess(solver, ...(play?.puzzle.answers ?? []));
  if (seats.includes(quitter)) table.send(quitter, 'give-up');
  everyoneGuesses('sabia');
}

/** The rounds in which somebody guessed, counting through rematches, or one seat's own-pace words. */
const roundsGuessedIn = ({ log, room }) =>
  isOwnPaceMatch(room.settings)
    ? Math.max(
        0,
        ...[...room.match.cards.values()].map(
          ({ plays }) => plays.filter(({ rows }) => rows.length > 0).length,
        ),
      )
    : (log
        .map(({ event }) => ({ guessed: 'g', 'round-ended': ' ' })[event.type] ?? '')
        .join('')
        .match(/g+/g)?.length ?? 0);

describe.each(KINDS)('in a %s room', (kind) => {
  const ways = Object.entries(WAYS)
    .map(([name, way]) => [name, allowed(kind, way)])
    .filter(([, choices]) => choices.length > 0);

  test.each(ways)('with %s, nobody is sent anything that depends on a secret', (_, choices) => {
    let mostRounds = 0;
    fc.assert(
      fc.property(fc.constantFrom(...choices), steps, (given, script) => {
        const table = new Table(given);
        const send = vi.spyOn(table, 'send');
        play(table, [...script, ...REMATCH]);

        expectTwinsAlike(table.log, actorsAt(table));
        for (const [index, [, , details]] of send.mock.calls.entries()) {
          const ack = JSON.stringify(send.mock.results[index].value);
          expect(WORDS.filter((word) => word !== details?.word && ack.includes(word))).toEqual([]);
        }
        mostRounds = Math.max(mostRounds, roundsGuessedIn(table));
      }),
      { numRuns: 8 },
    );
    expect(mostRounds, 'play goes on after a reveal').toBeGreaterThan(
      choices[0].rounds > 1 ? 1 : 0,
    );
  });

  describe.each(SPECTATORS_SEE.slice(1))('whose spectators see %s', (spectatorsSee) => {
    const streams = ['colours', 'odds'].map((sees) => ({ ...SPECTATOR, sees }));

    test.each(ways)('with %s, each role is sent no more than that adds for it', (_, choices) => {
      fc.assert(
        fc.property(fc.constantFrom(...choices), steps, (given, script) => {
          const table = new Table({ ...given, spectatorsSee });
          play(table, script.slice(0, 40));
          playEveryRole(table);
          expectTwinsAlike(table.log, [...actorsAt(table), ...streams]);
        }),
        { numRuns: 3 },
      );
    });
  });
});
