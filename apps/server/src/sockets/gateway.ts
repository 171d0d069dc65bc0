import type { Server as HttpServer } from 'node:http';
import { LIMITS, refuse, type Ack, type Refusal, type ServerMessages } from '@letreiro/core';
import { commandSchema } from '@letreiro/core/schemas';
import { Server, type Socket } from 'socket.io';
import { badRequest } from '../bad-request';
import type { Member } from '../rooms/audience';
import type { Rooms } from '../rooms/rooms';
import type { Services } from '../rooms/services';
import { admit, type Admission } from './handshake';

/** What arrives is whatever the sender chose to send. */
type Unchecked = Record<'command' | 'resync' | 'time', (...payload: unknown[]) => void>;
export type SocketServer = Server<Unchecked, ServerMessages, object, Admission>;
type RoomSocket = Socket<Unchecked, ServerMessages, object, Admission>;

const isCallback = (value: unknown): value is (answer: Ack | number) => void =>
  typeof value === 'function';

const refusalError = (data: Refusal) => Object.assign(new Error(data.code), { data });

/** The Socket.IO server, tuned to notice a dead link within 20 s. */
export const createSocketServer = (http: HttpServer): SocketServer =>
  new Server(http, {
    serveClient: false,
    maxHttpBufferSize: LIMITS.messageBytes,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 20_000,
  });

function toMember(socket: RoomSocket): Member {
  const { live, actor, tokenHash } = socket.data;
  return {
    actor,
    tokenHash,
    emit: (name, ...message) => socket.emit(name, ...message),
    tuneIn: () => void socket.join(live.code),
    tuneOut: () => void socket.leave(live.code),
    close(code) {
      if (code) socket.emit('closed', { code });
      // Clients come back by themselves from a closed transport, but not from a disconnect.
      if (code) socket.disconnect();
      else socket.conn.close();
    },
  };
}

function serve(socket: RoomSocket, { now }: Services): void {
  const { live, actor } = socket.data;
  const member = toMember(socket);
  socket.on('command', (...payload) => {
    const acknowledge = payload.at(-1);
    if (!isCallback(acknowledge)) return void socket.emit('refused', { code: 'bad-request' });
    const parsed = commandSchema.safeParse(payload[0]);
    if (parsed.success) live.command(actor, parsed.data, acknowledge);
    else acknowledge(refuse(badRequest(parsed.error)));
  });
  socket.on('resync', () => live.audience.sendSnapshot(member));
  socket.on('time', (answer) => {
    if (isCallback(answer)) answer(now());
  });
  socket.on('disconnect', () => live.detach(member));
  live.attach(member);
}

/** Lets sockets into rooms, and passes their commands on. */
export function openGateway(io: SocketServer, rooms: Rooms, services: Services): void {
  io.use((socket, next) => {
    void admit(socket.handshake.auth, rooms).then((admitted) => {
      if (!admitted.ok) return next(refusalError(admitted.error));
      socket.data = admitted;
      next();
    });
  });
  io.on('connection', (socket) => {
    const { live } = socket.data;
    // The room may have left memory since the handshake; the client's next try loads it again.
    if (rooms.live.get(live.code) === live) serve(socket, services);
    else socket.conn.close();
  });
}
