import type { ClosedCode, ServerMessages, SpectatorsSee } from '@letreiro/core';
import type { Actor } from '@letreiro/core/room';
import { isSpectator, type Viewer } from '../../rooms/audience';
import type { Channels } from '../../transport/sockets/channels';
import type { Outlet } from '../../transport/sockets/outlet';
import { Packet } from '../../transport/sockets/packet';
import type { RoomSocket } from './room-socket';

/** A socket, as its room sees it. */
export class SocketViewer implements Viewer {
  readonly actor: Actor;
  readonly tokenHash: string | null;
  readonly isLean: boolean;
  readonly sees: SpectatorsSee;

  constructor(
    private readonly socket: RoomSocket,
    private readonly outlet: Outlet,
    private readonly channels: Channels,
  ) {
    this.actor = socket.data.actor;
    this.tokenHash = socket.data.tokenHash;
    this.isLean = outlet.isLean = socket.data.isLean;
    this.sees = socket.data.sees;
  }

  emit<Name extends keyof ServerMessages>(
    name: Name,
    ...message: Parameters<ServerMessages[Name]>
  ) {
    // A private message is nearly always followed by an acknowledgement or an update.
    this.outlet.gather();
    this.outlet.send(new Packet(name, message));
  }

  tuneIn(): void {
    const { code } = this.socket.data.loaded;
    if (isSpectator(this.actor)) this.channels.joinGallery(code, this.outlet, this.sees);
    else this.channels.join(code, this.outlet);
  }

  tuneOut(): void {
    this.channels.leave(this.socket.data.loaded.code, this.outlet);
  }

  /** Clients come back by themselves from a closed transport, but not from a disconnect. */
  close(code?: ClosedCode): void {
    if (!code) return this.socket.conn.close();
    this.emit('closed', { code });
    this.socket.disconnect();
  }
}
