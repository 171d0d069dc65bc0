import { refuse, type Ack, type Refusal } from '@letreiro/core';
import type { Logger } from 'pino';
import type { AddressLimits } from '../../limits/address-limits';
import type { OnCommand } from '../../platform/metrics';
import type { Viewer } from '../../rooms/audience';
import type { RoomAccess } from '../../rooms/room-access';
import type { Channels } from '../../transport/sockets/channels';
import { takeCommand } from './commands';
import { admit, type Admission } from './handshake';
import type { RoomSocket, RoomSocketServer } from './room-socket';
import { SocketViewer } from './socket-viewer';

interface GatewayOptions {
  access: RoomAccess;
  addresses: AddressLimits;
  channels: Channels;
  onCommand: OnCommand;
  logger: Logger;
}

const isCallback = (value: unknown): value is (answer: Ack | number) => void =>
  typeof value === 'function';

const refusalError = (data: Refusal) => Object.assign(new Error(data.code), { data });

function serve(socket: RoomSocket, viewer: Viewer, { onCommand }: GatewayOptions): void {
  const { loaded, allowance } = socket.data;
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
    if (allowance.snapshots.take()) loaded.audience.sendSnapshot(viewer);
    else viewer.close();
  });
  socket.on('time', (answer) => {
    if (isCallback(answer) && allowance.commands.take()) answer(loaded.clock.now());
  });
  socket.on('disconnect', () => loaded.detach(viewer));
  loaded.attach(viewer);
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
export function openGateway({ io, outletOf }: RoomSocketServer, options: GatewayOptions): void {
  const { access, addresses, channels, logger } = options;
  io.use((socket, next) => {
    void admit(socket.handshake.auth, addresses.visitor(socket.request), access)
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
    const { loaded } = socket.data;
    const outlet = outletOf(socket.conn);
    // The room may have left memory since the handshake; the client's next try loads it again.
    if (!outlet || loaded.isClosed) socket.conn.close();
    else serve(socket, new SocketViewer(socket, outlet, channels), options);
  });
}
