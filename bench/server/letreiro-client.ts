import { createRoom, RoomConnection, takeSeat } from '@letreiro/client';

export function ok(outcome) {
  if (!outcome.ok) throw new Error(`Refused: ${JSON.stringify(outcome.error)}`);
  return outcome;
}

const isOpen = ({ room, me }) => room.phase === 'playing' && me.play && !me.play.result;

/** A real room, played through the client package. Its first player hosts, and keeps rounds coming. */
export async function letreiro(url, { settings = {} } = {}) {
  const fixed = { kind: 'classroom', words: [{ word: 'corda' }], anyGuess: false, rounds: 50 };
  const { code, hostToken } = ok(
    await createRoom(url, { ...fixed, countdownSeconds: 0, ...settings }),
  );
  let seats = 0;
  let host;

  async function join(onRow) {
    const hosts = seats++ === 0;
    const { playerId, token } = ok(await takeSeat(url, code, { name: `Aluno ${seats}` }));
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
      connection,
      token,
      whenOpen: () => connection.until(isOpen),
      guess: (word) => connection.guess(word),
    };
  }

  return { code, join, start: async () => ok(await host.send({ type: 'start' })) };
}
