import { createRoom, RoomConnection, takeSeat } from '@letreiro/client';
import { onTestFinished } from 'vitest';

/** The value of an outcome that has to be a success. */
export function ok(outcome) {
  if (!outcome.ok) throw new Error(`Refused: ${JSON.stringify(outcome.error)}`);
  return outcome;
}

/** A connection that has had its snapshot or been refused, and is closed after the test. */
export async function connect(options) {
  const connection = new RoomConnection(options);
  onTestFinished(() => connection.close());
  await connection.until();
  return connection;
}

/** Resolves with the view once the room is in this phase, and in this round if one is given. */
export const reach = (connection, phase, round = undefined) =>
  connection.until(({ room }) => room.phase === phase && room.round === (round ?? room.round));

/** A new room with no countdown, and its host connected. `words` may be plain strings. */
export async function openRoom({ url }, { words, ...settings } = {}) {
  const list = words?.map((word) => (typeof word === 'string' ? { word } : word));
  const created = await createRoom(url, { countdownSeconds: 0, words: list, ...settings });
  const { code, hostToken } = ok(created);
  const host = await connect({ url, code, hostToken });
  return {
    url,
    code,
    hostToken,
    host,
    /** A connected player, with its `playerId` and `token`. */
    async seat(name, { via = url, ...request } = {}) {
      const { playerId, token } = ok(await takeSeat(via, code, { name, ...request }));
      return Object.assign(await connect({ url: via, code, token }), { playerId, token });
    },
    watch: (via = url) => connect({ url: via, code }),
    /** Sends a command as the host, for the round at hand, and expects it to be accepted. */
    command: async (type, details = {}) =>
      ok(await host.send({ type, round: host.state.view.room.round, ...details })),
  };
}
