import { createRoom, RoomConnection, takeSeat } from '@letreiro/client';

import { once } from 'node:events';
import { io } from 'socket.io-client';

export function ok(outcome) {
  if (!outcome.ok) throw new Error(`Refused: ${JSON.stringify(outcome.error)}`);
  return outcome;
}

const isOpen = ({ room, me }) => room.phase === 'playing' && me.play && !me.play.result;

/**
 * A player who reads every message but keeps no view. A thousand views of a thousand players, in one
 * process, would make the benchmark measure its own garbage collector.
 */
async function barePlayer(url, auth, onRow) {
  const timing = { reconnectionDelay: 250, reconnectionDelayMax: 1500, timeout: 10_000 };
  const socket = io(url, { auth, transports: ['websocket'], forceNew: true, ...timing });
  const nextSnapshot = async () => void (await once(socket, 'snapshot'));
  const opened = new Promise((resolve) => socket.on('private', ({ me }) => me?.play && resolve()));
  socket.on('update', ({ changes }) => {
    for (const change of changes) if (Array.isArray(change)) onRow(change[0]);
  });
  await nextSnapshot();
  const guess = (word) =>
    socket.emitWithAck('command', { id: word, type: 'guess', round: 1, word });
  return { nextSnapshot, whenOpen: () => opened, guess, close: () => socket.close() };
}

/** A real room, played through the client package. Its first player hosts, and keeps rounds coming. */
export async function letreiro(url, { settings = {}, viewEvery = 1 } = {}) {
  const fixed = { kind: 'classroom', words: [{ word: 'corda' }], anyGuess: false, rounds: 3 };
  const { code, hostToken } = ok(
    await createRoom(url, { ...fixed, countdownSeconds: 0, ...settings }),
  );
  let seats = 0;
  let host;

  async function join(onRow) {
    const seat = seats++;
    const hosts = seat === 0;
    const { playerId, token } = ok(await takeSeat(url, code, { name: `Aluno ${seats}` }));
    if (seat % viewEvery > 0) {
      return { id: playerId, ...(await barePlayer(url, { protocol: 1, code, token }, onRow)) };
    }
    const connection = new RoomConnection({
      url,
      code,
      token,
      hostToken: hosts ? hostToken : undefined,
    });
    if (hosts) host = connection;
    connection.on('changes', (changes) => {
      for (const change of changes) {
        if (Array.isArray(change)) onRow(change[0]);
        else if (hosts && change.room?.phase === 'results') {
          void connection.send({ type: 'next', round: change.room.round });
        }
      }
    });
    await connection.until();
    return {
      id: playerId,
      token,
      nextSnapshot() {
        const old = connection.state.view.players[0];
        return connection.until(({ players }) => players[0] !== old);
      },
      whenOpen: () => connection.until(isOpen),
      guess: (word) => connection.guess(word),
      close: () => connection.close(),
    };
  }

  return { code, hostToken, join, start: async () => ok(await host.send({ type: 'start' })) };
}
