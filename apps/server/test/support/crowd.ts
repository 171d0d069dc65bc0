import { setTimeout } from 'node:timers/promises';
import { createRoom, RoomConnection, takeSeat } from '@letreiro/client';
import { answerOf, answersFor, guessLine, madeUpWord } from './stored-room';

/** 200 players: one room that batches its updates, and many that do not. */
const ROOM_SIZES = [40, ...Array(20).fill(8)];
const SETTINGS = { words: answersFor(50), anyGuess: true, countdownSeconds: 0, roundSeconds: 600 };
const THINKING_MS = 1000;

function ok(outcome) {
  if (!outcome.ok) throw new Error(`Refused: ${JSON.stringify(outcome.error)}`);
  return outcome;
}

async function openRoom(url, size) {
  const { code, hostToken } = ok(await createRoom(url, SETTINGS));
  const players = await Promise.all(
    Array.from({ length: size }, async (_, index) => {
      const { playerId, token } = ok(await takeSeat(url, code, { name: `Player ${index}` }));
      const connection = new RoomConnection({ url, code, token });
      await connection.until();
      return { playerId, connection, acknowledged: [], refusals: [] };
    }),
  );
  const host = new RoomConnection({ url, code, hostToken });
  ok(await host.send({ type: 'start' }));
  host.close();
  return { code, players };
}

async function takeTurn({ playerId, connection, acknowledged, refusals }) {
  const { room, me, players } = connection.state.view;
  const { phase, round } = room;
  if (phase === 'results' && !players.find(({ id }) => id === playerId).ready)
    return connection.send({ type: 'ready', round });
  if (phase !== 'playing' || me.play.result) return;
  const word = me.play.rows.length < 2 ? madeUpWord(acknowledged.length) : answerOf(round);
  const ack = await connection.send({ type: 'guess', round, word });
  if (ack.ok) acknowledged.push(guessLine(playerId, round, ack));
  else refusals.push(ack.error.code);
}

/** Players on the real client, who guess round after round and keep what they were told. */
export async function gatherCrowd(url) {
  const rooms = [];
  for (const size of ROOM_SIZES) rooms.push(await openRoom(url, size));
  const players = rooms.flatMap((room) => room.players);
  let playing = [];
  let isPlaying = false;
  return {
    rooms,
    players,
    play() {
      isPlaying = true;
      playing = players.map(async (player) => {
        while (isPlaying) {
          await setTimeout(Math.random() * THINKING_MS);
          await takeTurn(player);
        }
      });
    },
    /** Resolves once no command is on its way. */
    async rest() {
      isPlaying = false;
      await Promise.all(playing);
    },
    leave() {
      isPlaying = false;
      for (const { connection } of players) connection.close();
    },
  };
}
