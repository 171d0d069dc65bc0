import type { Server as HttpServer } from 'node:http';
import { LIMITS, refuse, type Ack, type Refusal, type ServerMessages } from '@letreiro/core';
import { Server, type Socket } from 'socket.io';
import type { Member } from '../rooms/audience';
import type { Rooms } from '../rooms/rooms';
import type { Services } from '../rooms/services';
import type { Channels } from './channels';
import { takeCommand, type OnCommand } from './commands';
import { admit, type Admission } from './handshake';
import { isOwnOrigin } from './origin';
import { Outlet } from './outlet';
import { SocketMember } from './socket-member';

/** What arrives is whatever the sender chose to send. */
type Unchecked = Record<'command' | 'resync' | 'time', (...payload: unknown[]) => void>;
export type SocketServer = Server<Unchecked, ServerMessages, object, Admission>;
export type RoomSocket = Socket<Unchecked, ServerMessages, object, Admission>;

const isCallback = (value: unknown): value is (answer: Ack | number) => void =>
  typeof value === 'function';

const refusalError = (data: Refusal) => Object.assign(new Error(data.code), { data });

/** The Socket.IO server, tuned to notice a dead link within 20 s. */
export const createSocketServer = (http: HttpServer, publicUrl?: string): SocketServer =>
  new Server(http, {
    serveClient: false,
    allowRequest: ({ headers }, answer) => answer(null, isOwnOrigin(headers, publicUrl)),
    maxHttpBufferSize: LIMITS.messageBytes,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 20_000,
  });

function serve(socket: RoomSocket, member: Member, { now }: Services, onCommand: OnCommand): void {
  const { live, allowance } = socket.data;
  socket.on('command', (...payload) => {
    const acknowledge = payload.at(-1);
    if (!isCallback(acknowledge)) {
      if (allowance.commands.take()) socket.emit('refused', { code: 'bad-request' });
      return;
    }
    const began = performance.now();
    takeCommand(socket.data, payload[0], (ack) => {
      acknowledge(ack);
      onCommand(ack.ok ? 'ok' : ack.error.code, performance.now() - began);
    });
  });
  socket.on('resync', () => {
    // Ignored, the client would stay behind for good. Closed, it comes back when it may.
    if (allowance.snapshots.take()) live.audience.sendSnapshot(member);
    else member.close();
  });
  socket.on('time', (answer) => {
    if (isCallback(answer) && allowance.commands.take()) answer(now());
  });
  socket.on('disconnect', () => live.detach(member));
  live.attach(member);
}

/** Keeps a socket's place until it ends. One that never got to connect has no `disconnect`. */
function holdPlace(socket: RoomSocket, admission: Admission): void {
  socket.data = admission;
  if (socket.conn.readyState === 'closed') return admission.leave();
  let isHeld = true;
  const leave = () => {
    socket.conn.off('close', leave);
    if (isHeld) admission.leave();
    isHeld = false;
  };
  socket.on('disconnect', leave).conn.on('close', leave);
}

/** Lets sockets into rooms, and passes their commands on. */
export function openGateway(
  io: SocketServer,
  rooms: Rooms,
  channels: Channels,
  onCommand: OnCommand,
): void {
  const { services } = rooms;
  const { guards, logger } = services;
  const outlets = new WeakMap<Socket['conn'], Outlet>();
  io.engine.on('connection', (link: Socket['conn']) =>
    outlets.set(link, new Outlet(link, services)),
  );
  io.use((socket, next) => {
    void admit(socket.handshake.auth, guards.addresses.visitor(socket.request), rooms)
      .catch((error: unknown) => {
        logger.error({ err: error }, 'A handshake failed');
        return refuse('unavailable');
      })
      .then((admitted) => {
        if (!admitted.ok) return next(refusalError(admitted.error));
        holdPlace(socket, admitted);
        next();
      });
  });
  io.on('connection', (socket) => {
    const { live } = socket.data;
    const outlet = outlets.get(socket.conn);
    // The room may have left memory since the handshake; the client's next try loads it again.
    if (!outlet || rooms.live.get(live.code) !== live) socket.conn.close();
    else serve(socket, new SocketMember(socket, outlet, channels), services, onCommand);
  });
}
