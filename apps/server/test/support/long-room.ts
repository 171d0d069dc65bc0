import { join } from '@letreiro/core/room';
import { hashToken, Secrets } from '../../src/platform/secrets';
import { startNode } from '../simulation/node';
import { answerOf, answersFor, madeUpWord } from './stored-room';

const HOST = { seat: null, host: true };

function ok(outcome) {
  if (!outcome.ok) throw new Error(`Refused: ${outcome.error.code}`);
  return outcome;
}

/** Plays whole matches into a store through the real rules, with no sockets. Each seat needs 3 to 5 guesses. */
export async function playRoom(store, { kind = 'classroom', players, rounds, matches = 1 }) {
  const { rooms, clubs } = startNode(store, new Secrets(await store.claims.secret()));
  const words = answersFor(rounds);
  const settings = { kind, words, rounds, anyGuess: true, shuffle: false, countdownSeconds: 0 };
  const { code, hostToken } = ok(await rooms.create({ ...settings, roundSeconds: null }));
  const { loaded } = ok(await rooms.open(code));
  let commands = 0;
  const send = (actor, intent) =>
    new Promise((done) =>
      loaded.command(actor, { ...intent, id: String(commands++).padStart(32, '0') }, done),
    ).then(ok);
  const seats = [];
  for (let number = 1; number <= players; number++) {
    const token = `seat-${number}-of-${code}`;
    const request = { name: `Ana ${number}` };
    const taken = await loaded.run((room, context) =>
      join(room, request, hashToken(token), context),
    );
    seats.push({ seat: ok(taken).playerId, host: false, token });
  }
  for (let round = 1; round <= matches * rounds; round++) {
    const place = (round - 1) % rounds;
    await send(HOST, place === 0 ? { type: 'start' } : { type: 'next', round: round - 1 });
    const play = async (seat, index) => {
      const misses = Array.from({ length: 2 + (index % 3) }, (_, miss) => madeUpWord(round + miss));
      for (const word of [...misses, answerOf(place + 1)])
        await send(seat, { type: 'guess', round, word });
    };
    await Promise.all(seats.map(play));
  }
  ok(await rooms.open(code));
  const replayIds = loaded.room.matches.map(({ replayId }) => replayId);
  await Promise.all([rooms.drain(), clubs.journal.drain()]);
  return { code, hostToken, replayIds, tokens: seats.map(({ token }) => token) };
}
