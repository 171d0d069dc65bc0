import { randomUUID } from 'node:crypto';
import { pino } from 'pino';
import { Rooms } from '../../src/rooms/rooms';
import { Secrets } from '../../src/rooms/secrets';

const logger = pino({ level: 'silent' });

export const servicesOn = (log) => ({
  node: randomUUID(),
  log,
  secrets: new Secrets(Buffer.alloc(32)),
  logger,
  now: () => Date.now(),
  keepDays: 30,
});

/** A server's real rooms, queues and audiences, with plain objects for sockets. */
export function startNode(log) {
  const tunedIn = new Set();
  const everyone = { emit: (...message) => tunedIn.forEach((member) => member.emit(...message)) };
  const rooms = new Rooms(servicesOn(log), () => everyone);
  return {
    rooms,
    tunedIn,
    kill() {
      log.kill();
      for (const live of rooms.live.values()) live.close();
      void rooms.drain();
    },
  };
}
