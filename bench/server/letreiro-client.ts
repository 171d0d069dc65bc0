import { once } from 'node:events';
import { createRoom, RoomConnection, takeSeat } from '@letreiro/client';
import { expandUpdate } from '@letreiro/core';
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
  let round = null;
  let onOpen;
  let guesses = 0;
  function hear({ me, row }) {
    if (me) round = me.play && !me.play.result ? me.play.round : null;
    else if (row?.result) round = null;
    if (round) onOpen?.();
  }
  socket.on('snapshot', hear).on('private', hear);
  socket.on('u', (from, to, ...changes) => {
    const rows = changes.filter((change) => typeof change === 'string');
    for (const [id] of expandUpdate({ room: {} }, [from, to, ...rows]).changes) onRow(id);
  });
  await nextSnapshot();
  return {
    nextSnapshot,
    whenOpen: () => round ?? new Promise((resolve) => (onOpen = resolve)),
    guess: (word) =>
      socket.emitWithAck('command', { id: `${guesses++}`, type: 'guess', round, word }),
    close: () => socket.close(),
  };
}

let rooms = 0;

/**
 * A real room, played through the client package. Its first player hosts, and keeps rounds coming.
 * Given several `urls`, rooms take them in turn, and so do a room's players if it is `scattered`.
 */
export async function letreiro(home, { settings = {}, viewEvery = 1, urls = [home], scattered }) {
  const number = rooms++;
  const urlOf = (seat) => urls[(number + (scattered ? seat : 0)) % urls.length];
  const fixed = { kind: 'classroom', words: [{ word: 'corda' }], anyGuess: false, rounds: 3 };
  const { code, hostToken } = ok(
    await createRoom(urlOf(0), { ...fixed, countdownSeconds: 0, ...settings }),
  );
  let seats = 0;
  let host;

  async function join(onRow) {
    const seat = seats++;
    const hosts = seat === 0;
    const url = urlOf(seat);
    const { playerId, token } = ok(await takeSeat(url, code, { name: `Aluno ${seats}` }));
    if (seat % viewEvery > 0) {
      const auth = { protocol: 1, code, token, lean: true };
      return { id: playerId, ...(await barePlayer(url, auth, onRow)) };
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
