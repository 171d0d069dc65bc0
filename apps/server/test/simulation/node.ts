import { pino } from 'pino';
import { startClubs } from '../../src/clubs/wiring';
import { Secrets } from '../../src/platform/secrets';
import { Rooms } from '../../src/rooms/rooms';
import { Channels } from '../../src/transport/sockets/channels';

const logger = pino({ level: 'silent' });

/** A server's real rooms, clubs, queues, audiences and channels, with plain objects for sockets. */
export function startNode(store, secrets = new Secrets(Buffer.alloc(32))) {
  const channels = new Channels();
  const rooms = new Rooms({
    store,
    secrets,
    everyoneIn: (code) => channels.everyoneIn(code),
    keepDays: 30,
    logger,
    now: () => Date.now(),
  });
  const parts = startClubs({ store, rooms, secrets, limits: {}, logger, now: () => Date.now() });
  return {
    ...parts,
    rooms,
    channels,
    kill() {
      store.kill();
      for (const loaded of rooms.loaded.values()) loaded.close();
      void rooms.drain();
      void parts.clubs.journal.drain();
    },
  };
}
