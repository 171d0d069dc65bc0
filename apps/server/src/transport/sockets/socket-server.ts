import type { Server as HttpServer } from 'node:http';
import { LIMITS } from '@letreiro/core';
import { Server, type Socket } from 'socket.io';
import { isOwnOrigin } from './origin';
import { Outlet, type OutletOptions } from './outlet';

/** A Socket.IO server, and the way out to each of its clients. */
export interface SocketServer<Heard extends object, Sent extends object, Data> {
  io: Server<Heard, Sent, object, Data>;
  outletOf: (link: Socket['conn']) => Outlet | undefined;
}

/** Tuned to notice a dead link within 20 s. */
export function createSocketServer<Heard extends object, Sent extends object, Data>(
  http: HttpServer,
  options: OutletOptions & { publicUrl?: string },
): SocketServer<Heard, Sent, Data> {
  const io = new Server<Heard, Sent, object, Data>(http, {
    serveClient: false,
    allowRequest: ({ headers }, answer) => answer(null, isOwnOrigin(headers, options.publicUrl)),
    maxHttpBufferSize: LIMITS.messageBytes,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 20_000,
  });
  const outlets = new WeakMap<Socket['conn'], Outlet>();
  io.engine.on('connection', (link: Socket['conn']) =>
    outlets.set(link, new Outlet(link, options)),
  );
  return { io, outletOf: (link) => outlets.get(link) };
}
