import type { Socket } from 'socket.io-client';

/** How messages travel: on one open socket, or in one HTTP request after another. */
export type Transport = 'websocket' | 'polling';

/** Keeps the transport that last worked, from one connection to the next. */
export interface TransportMemory {
  get: () => Transport;
  set: (transport: Transport) => void;
}

/** A WebSocket may use its time twice, to open and to be answered, and polling must start within 10 s. */
const PATIENCE_MS: Record<Transport, number> = { websocket: 4000, polling: 10_000 };

const otherThan = (transport: Transport): Transport =>
  transport === 'websocket' ? 'polling' : 'websocket';

/**
 * Starts each attempt with the other transport after one that got no answer. Socket.IO does so only
 * on an error, and a school's filter gives none. Polling still moves to a WebSocket that proves itself.
 */
export function chooseTransports(socket: Socket, memory?: TransportMemory): void {
  const manager = socket.io;
  let first: Transport;
  let isAnswered = false;
  let openedAt = 0;
  let silence: ReturnType<typeof setTimeout> | undefined;

  function startWith(transport: Transport): void {
    first = transport;
    manager.opts.transports = [first, otherThan(first)];
    manager.timeout(PATIENCE_MS[first]);
  }

  const inUse = (): Transport =>
    manager.engine.transport.name === 'polling' ? 'polling' : 'websocket';

  function keepWhatWorks(): void {
    startWith(inUse());
    memory?.set(first);
  }

  function onAnswer(): void {
    isAnswered = true;
    clearTimeout(silence);
  }

  manager.on('error', ({ message }) => {
    if (message !== 'timeout') return;
    // Socket.IO leaves it hanging, and a browser opens no other WebSocket to that host meanwhile.
    manager.engine.transport.close();
    startWith(otherThan(first));
  });
  manager.on('open', () => {
    const { engine } = manager;
    isAnswered = false;
    openedAt = Date.now();
    // Some filters let the server's greeting through with the 101, and nothing after it.
    silence = setTimeout(() => engine.close(), PATIENCE_MS[inUse()]);
    engine.once('upgrade', keepWhatWorks);
  });
  manager.on('close', () => {
    clearTimeout(silence);
    // Behind a balancer that is not sticky, polling can be answered and then break, again and again.
    const brokeSoon = inUse() === 'polling' && Date.now() - openedAt < PATIENCE_MS.polling;
    if (!isAnswered || brokeSoon) startWith(otherThan(inUse()));
  });
  socket.on('connect', onAnswer).on('connect', keepWhatWorks).on('connect_error', onAnswer);
  startWith(memory?.get() ?? 'websocket');
}
