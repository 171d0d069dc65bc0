import { isIP } from 'node:net';
import { checkServerIdentity, type PeerCertificate } from 'node:tls';
import { createClient } from 'redis';
import type { Address } from './slots';

/** A connection to one node. It never reconnects by itself. */
export interface Connection {
  connect(): Promise<unknown>;
  send<Reply>(command: string[]): Promise<Reply>;
  subscribe(channel: string, listener: Listener): Promise<void>;
  unsubscribe(channel: string, listener: Listener): Promise<void>;
  /** Told of a channel whose subscription has ended because its slot has moved. */
  onMoved?: (channel: string) => void;
  destroy(): void;
}

export type Listener = (message: Buffer) => void;

/** Makes a connection that is not open yet. */
export type Dial = (onError: (error: unknown) => void) => Connection;

// The timeout frees a socket that was given up on while it connected; pings keep the others busy.
const SOCKET = { reconnectStrategy: false, connectTimeout: 2000, socketTimeout: 10_000 } as const;

/** Never connected. Making a client builds a class, which would hold up play at every dial. */
const template = createClient({
  disableOfflineQueue: true,
  maintNotifications: 'disabled',
  // The client's own timeout costs a timer for each command, and ends once the command is sent.
  commandOptions: { timeout: undefined },
});

export const addressOf = ({ hostname, port }: URL): Address => ({
  host: hostname.replace(/^\[|\]$/g, ''),
  port: Number(port || 6379),
});

/** A Cluster may name its nodes by number. They are then asked for by the name in `url`. */
const tlsFor = (url: URL, host: string) => ({
  tls: true as const,
  servername: [host, addressOf(url).host].find((name) => !isIP(name)),
  checkServerIdentity: (name: string, certificate: PeerCertificate) =>
    checkServerIdentity(name, certificate) && checkServerIdentity(host, certificate),
});

/** Dials the node of `url`, or another with the same credentials. */
export const dial =
  (url: URL, address = addressOf(url)): Dial =>
  (onError) => {
    const socket = { ...SOCKET, ...address };
    const client = template.duplicate({
      username: decodeURIComponent(url.username) || undefined,
      password: decodeURIComponent(url.password) || undefined,
      database: Number(url.pathname.slice(1)),
      socket: url.protocol === 'rediss:' ? { ...socket, ...tlsFor(url, address.host) } : socket,
    });
    const connection: Connection = {
      connect: () => client.connect(),
      send: (command) => client.sendCommand(command),
      subscribe: (channel, listener) => client.sSubscribe(channel, listener, true),
      unsubscribe: (channel, listener) => client.sUnsubscribe(channel, listener, true),
      destroy() {
        if (client.isOpen) client.destroy();
      },
    };
    client.on('error', onError);
    client.on('sharded-channel-moved', (channel: string) => connection.onMoved?.(channel));
    return connection;
  };
