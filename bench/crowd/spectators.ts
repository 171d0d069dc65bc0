// A process of spectators, each of whom reads every message, and picks or cheers now and then.
import { once } from 'node:events';
import { setPriority } from 'node:os';
import { io } from 'socket.io-client';

/** On average. Two thousand spectators then send 200 commands a second. */
const ACTS_EVERY_MS = 10_000;
const ARRIVING_AT_ONCE = 50;

const [url, code, count] = process.argv.slice(2);
const seen = { rows: 0, glimpses: 0, picks: 0, cheers: 0 };
// Reading for thousands must not hold up the players, whose process may share this one's core.
setPriority(19);

async function arrive() {
  const auth = { protocol: 1, code };
  const socket = io(url, { auth, transports: ['websocket'], forceNew: true });
  const [snapshot] = await once(socket, 'snapshot');
  const { players } = snapshot;
  let { round } = snapshot;
  socket.on('glimpses', () => seen.glimpses++);
  socket.on('update', ({ changes }) => {
    for (const change of changes) {
      if (Array.isArray(change)) seen.rows++;
      else round = change.room?.round ?? round;
    }
  });
  const later = () => setTimeout(act, 2 * ACTS_EVERY_MS * Math.random());
  async function act() {
    const isPick = Math.random() < 0.5;
    const playerId = players[Math.floor(Math.random() * players.length)].id;
    const command = isPick ? { type: 'pick', round, playerId } : { type: 'cheer', reaction: 'wow' };
    const { ok } = await socket.emitWithAck('command', { id: 'c', ...command });
    if (ok) seen[isPick ? 'picks' : 'cheers']++;
    later();
  }
  later();
}

for (let left = Number(count); left > 0; left -= ARRIVING_AT_ONCE) {
  await Promise.all(Array.from({ length: Math.min(left, ARRIVING_AT_ONCE) }, arrive));
}
process.on('message', () => process.send(seen)).on('disconnect', () => process.exit());
process.send('seated');
