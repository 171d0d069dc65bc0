import type { Duplex } from 'node:stream';
import type { Logger } from 'pino';
import type { Socket } from 'socket.io';
import { Bucket } from '../../limits/bucket';
import type { ServerLimits } from '../../limits/server-limits';
import type { Packet } from './packet';

/** A small packet costs more to handle than its length says. */
const LEAST_BYTES = 256;

export interface OutletOptions {
  limits: Pick<ServerLimits, 'receivedBytes' | 'unreadBytes'>;
  logger: Logger;
  now: () => number;
}

interface EnginePacket {
  data?: string | Buffer;
}

const sizeOf = ({ data = '' }: EnginePacket): number =>
  Math.max(LEAST_BYTES, Buffer.byteLength(data));

/**
 * The way out to one client. Writing is most of what a guess costs, so a WebSocket that is keeping
 * up gets ready-made frames straight on its TCP stream. Polling, and any client that has fallen
 * behind, go through Engine.IO's queue. A client that floods or stops reading is dropped.
 */
export class Outlet {
  /** Gets a packet's lean form, where it has one. */
  isLean = false;
  /** Null for a connection that began by polling. */
  readonly #stream: Duplex | null;
  /** What waits in Engine.IO's queue, behind the batch that its transport is writing. */
  #queuedBytes = 0;

  constructor(
    private readonly link: Socket['conn'],
    private readonly options: OutletOptions,
  ) {
    const { receivedBytes, unreadBytes } = options.limits;
    const received = new Bucket(receivedBytes, options.now);
    this.#stream = link.transport.name === 'websocket' ? link.request.socket : null;
    link.on('packet', (packet: EnginePacket) => {
      if (!received.take(sizeOf(packet))) this.#drop('flood');
    });
    // A packet is judged by what is ahead of it, so no snapshot is too large on its own.
    link.on('packetCreate', (packet: EnginePacket) => {
      if (this.#queuedBytes > unreadBytes) this.#drop('not reading');
      this.#queuedBytes += sizeOf(packet);
    });
    link.on('flush', () => (this.#queuedBytes = 0));
  }

  send(whole: Packet): void {
    const packet = (this.isLean && whole.lean) || whole;
    const stream = this.#stream;
    // A frame must not overtake the queue, nor pile up where no limit counts it.
    const isKeepingUp = this.#queuedBytes === 0 && stream?.writable && !stream.writableNeedDrain;
    if (isKeepingUp && this.link.readyState === 'open') stream.write(packet.frame);
    else this.link.write(packet.text);
  }

  /** Makes one write of all that is sent in this turn, such as a guess's row, answer and update. */
  gather(): void {
    const stream = this.#stream;
    if (!stream || stream.writableCorked > 0) return;
    stream.cork();
    process.nextTick(() => stream.uncork());
  }

  /** Later, so that nobody loses a client in the middle of writing to it. */
  #drop(reason: string): void {
    process.nextTick(() => {
      if (this.link.readyState === 'closed') return;
      this.options.logger.info({ reason }, 'A connection was dropped');
      this.link.close(true);
    });
  }
}
