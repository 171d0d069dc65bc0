import type { Socket } from 'socket.io';
import { Bucket } from '../limits/bucket';
import type { Services } from '../rooms/services';

/** A small packet costs more to handle than its length says. */
const LEAST_BYTES = 256;

interface Packet {
  data?: string | Buffer;
}

const sizeOf = ({ data = '' }: Packet): number => Math.max(LEAST_BYTES, Buffer.byteLength(data));

/** Drops a connection that floods the server or stops reading, on either transport. */
export function watchTraffic(link: Socket['conn'], { guards, logger, now }: Services): void {
  const { receivedBytes, unreadBytes } = guards.limits;
  const received = new Bucket(receivedBytes, now);
  let unread = 0;

  // Later, so that a room never loses a member in the middle of writing to it.
  const drop = (reason: string) =>
    process.nextTick(() => {
      if (link.readyState === 'closed') return;
      logger.info({ reason }, 'A connection was dropped');
      link.close(true);
    });

  link.on('packet', (packet: Packet) => {
    if (!received.take(sizeOf(packet))) drop('flood');
  });
  // Packets wait here until the transport has written the batch before them, which is not counted.
  // A packet is judged by what is ahead of it, so no snapshot is too large on its own.
  link.on('packetCreate', (packet: Packet) => {
    if (unread > unreadBytes) drop('not reading');
    unread += sizeOf(packet);
  });
  link.on('flush', () => (unread = 0));
}
